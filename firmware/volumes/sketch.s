; The sketch: the points that the user gave, numbered from 1. One older copy is kept, to undo a change.

        .include "volumes.inc"

; A change is made before it is checked, so there is room for a point too many, and one more to move it into.
        .equ    POINTS_BYTES, (MOST_POINTS + 2) * SKETCH_POINT
        .equ    SKETCH_BYTES, 3 + POINTS_BYTES
        .equ    last_place, sketch_points + POINTS_BYTES - SKETCH_POINT

        .text

        public  clear_sketch
        ld      hl,sketch
        ld      de,sketch + 1
        ld      bc,SKETCH_BYTES - 1
        ld      (hl),0
        ldir
        ret

        public  restore_sketch
        ld      hl,old_sketch
        ld      de,sketch
        jr      .Lcopy
        public  remember_sketch
        ld      hl,sketch
        ld      de,old_sketch
.Lcopy: ld      bc,SKETCH_BYTES
        ldir
        ret

        public  begin_change
        call    remember_sketch
        jr      .Lchanged

        public  swap_sketches
        ld      hl,sketch
        ld      de,old_sketch
        ld      b,SKETCH_BYTES
.Lswap: ld      c,(hl)
        ld      a,(de)
        ld      (hl),a
        ld      a,c
        ld      (de),a
        inc     hl
        inc     de
        djnz    .Lswap
.Lchanged:
        ld      a,0xff
        ld      (has_changed),a
        ret

; is_unsaved: Z unless there are points that no file holds.
        public  is_unsaved
        ld      hl,(has_changed)        ; H = sketch_count
        ld      a,h
        and     l
        ret

; insert_point: the cursor's place goes after the chosen point, and is then the chosen one.
        public  insert_point
        ld      hl,sketch_count
        inc     (hl)
        inc     hl
        inc     (hl)
        call    measure_rest
        push    de
        ld      hl,last_place - 1
        ld      de,last_place - 1 + SKETCH_POINT
        lddr
        pop     de
        ld      hl,cursor
        ld      c,SKETCH_POINT
        ldir
        ret

; delete_point: the chosen one. The one before it is then chosen.
        public  delete_point
        call    measure_rest
        ld      hl,SKETCH_POINT
        add     hl,de
        ldir
        ld      hl,sketch_count
        dec     (hl)
        inc     hl
        dec     (hl)
        ret

; DE = the chosen point, and BC = the bytes from there to the last place.
measure_rest:
        ld      a,(chosen)
        call    sketch_point
        ex      de,hl
        ld      hl,last_place
        sbc     hl,de
        ld      b,h
        ld      c,l
        ret

; sketch_point: HL = point A, and no carry. Destroys DE.
        public  sketch_point
        ld      l,a
        ld      h,0
        add     hl,hl
        add     hl,hl
        ld      de,sketch_points - SKETCH_POINT
        add     hl,de
        ret

        .section .low,"b"
sketch:
        public  has_changed             ; &FF since it was saved or loaded, or else 0
        .skip   1
        public  sketch_count
        .skip   1
        public  chosen                  ; 0 is before the first point
        .skip   1
        public  sketch_points
        .skip   POINTS_BYTES
