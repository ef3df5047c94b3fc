; The profile that the solid is made from. It is the sketch, with a point added wherever a line crosses the axis,
; since such a line would give twisted facets.

        .include "volumes.inc"

        .text

; build_profile: from the sketch.
; Out:       carry if that takes too many points
        public  build_profile
        xor     a
        ld      (point_count),a
        ld      ix,profile - POINT_RECORD
        ld      iy,sketch_points
        ld      a,(sketch_count)
        or      a
        ret     z
        ld      b,a
.Lpoint:
        push    bc
        call    crosses_axis
        call    c,add_axis_point
        push    iy
        pop     hl
        call    load_point
        push    hl
        pop     iy
        call    add_point
        pop     bc
        ld      a,MOST_POINTS
        cp      (hl)
        ret     c
        djnz    .Lpoint
        ret

; Carry if the profile's last point, at IX, and the sketch's point at IY are on opposite sides.
crosses_axis:
        ld      a,(point_count)
        or      a
        ret     z
        load    b, c, RADIUS
        ld      e,(iy+RADIUS)
        ld      d,(iy+RADIUS+1)
        call    multiply_small
        rla
        ret

add_axis_point:
        ld      l,(iy+HEIGHT)
        ld      h,(iy+HEIGHT+1)
        load    d, e, HEIGHT
        or      a
        sbc     hl,de
        push    hl
        load    h, l, RADIUS
        call    size_of
        push    hl
        ex      de,hl
        ld      l,(iy+RADIUS)
        ld      h,(iy+RADIUS+1)
        call    size_of
        add     hl,de
        ld      b,h
        ld      c,l
        pop     hl
        xor     a
        ld      d,a
        .rept   6
        add     hl,hl
        .endr
        ld      e,h
        ld      h,l
        ld      l,a
        call    divide                  ; the fraction of the line that is before the axis
        ex      de,hl
        pop     bc
        call    multiply_fraction
        load    d, e, HEIGHT
        add     hl,de
        ex      de,hl
        ld      bc,0

; Adds radius BC and height DE. IX moves on to it, and HL is left at point_count.
add_point:
        push    de
        ld      de,POINT_RECORD
        add     ix,de
        pop     de
        store   b, c, RADIUS
        store   d, e, HEIGHT
        ld      hl,point_count
        inc     (hl)
        ret

; size_of: HL without its sign. Destroys AF.
        public  size_of
        bit     7,h
        ret     z
        negate  h, l
        ret

; IX = the last point, or carry.
        public  last_point
        ld      a,(point_count)
        sub     1
        ret     c
        ld      ix,profile
        ret     z
        ld      b,a
        ld      de,POINT_RECORD
.Lon:   add     ix,de
        djnz    .Lon
        ret

; See each_point in volumes.inc.
        public  for_each_band
        ld      a,(point_count)
        dec     a
        jr      .Leach
        public  for_each_point
        ld      a,(point_count)
.Leach: ld      (.Lroutine),hl
        ld      ix,profile
.Lnext: push    af
        call    0
        patched_word .Lroutine
        ld      de,POINT_RECORD
        add     ix,de
        pop     af
        dec     a
        jr      nz,.Lnext
        ret

        .bss
        public  point_count
        .skip   1

; The more points there are, the fewer meridians there can be. So the points and the meridians' directions share
; their room, from opposite ends. They need most with four points and all the meridians.
        .section .far,"b"
        public  profile
        .skip   4 * POINT_RECORD + 2 * MOST_MERIDIANS * DIRECTION_BYTES
        public  directions
        .skip   DIRECTION_BYTES
