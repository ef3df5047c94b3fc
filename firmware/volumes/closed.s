; A closed solid hides its back facets behind its front ones, so a spin can leave them out.

        .include "volumes.inc"

        .text

; find_outside: see whether the solid is closed: a whole sweep of a profile that keeps to one side of the axis,
; never touches itself, and is a loop or runs from the axis to the axis.
; Out:       carry if so, with A negative if the bands' normals point inwards
        public  find_outside
        ld      hl,(sweep + WHOLE)
        ld      de,360
        or      a
        sbc     hl,de
        jr      nz,.Lopen
        ld      a,(meridians + WHOLE)
        cp      3
        jr      c,.Lopen
        ld      (area),hl
        ld      (area + 2),hl           ; and `faults`
        call    last_point
        load    h, l, RADIUS
        load    d, e, HEIGHT
        ld      bc,(profile + RADIUS)
        sbc     hl,bc
        jr      nz,.Lopen
        ld      a,b
        or      c
        jr      z,.Lends_meet
        ld      hl,(profile + HEIGHT)
        sbc     hl,de
        jr      nz,.Lopen
.Lends_meet:
        ld      (is_loop),a
        each_band check_band
        ld      a,(faults)
        cp      BOTH_SIDES
        ld      a,(area + 2)
        ret
.Lopen: or      a
        ret

        .equ    RIGHT_SIDE, 1
        .equ    LEFT_SIDE, 2
        .equ    BOTH_SIDES, 3           ; or it touches itself

check_band:
        load    d, e, RADIUS_SUM
        ld      a,d
        or      e
        jr      z,.Larea
        ld      a,d
        rla
        ld      a,RIGHT_SIDE
        adc     a,0
        call    note_fault
.Larea: load    b, c, RISE
        call    multiply_small
        ld      de,(area)
        add     hl,de
        ld      (area),hl
        ld      hl,area + 2
        adc     a,(hl)
        ld      (hl),a

        ; Against each earlier band, less its neighbours.
        ld      iy,profile
        push    ix
        call    last_point
        ex      (sp),ix
        pop     de
        ld      hl,POINT_RECORD
        push    ix
        pop     bc
        add     hl,bc
        sbc     hl,de
        jr      nz,.Learlier
        ld      a,(is_loop)
        or      a
        jr      z,.Learlier
        ld      iy,profile + POINT_RECORD
.Learlier:
        push    iy
        pop     hl
        ld      de,POINT_RECORD
        add     hl,de
        push    ix
        pop     de
        sbc     hl,de
        ret     nc
        call    .Lmay_meet
        call    .Lswap
        call    z,.Lmay_meet
        call    .Lswap
        ld      a,BOTH_SIDES
        call    z,note_fault
        ld      de,POINT_RECORD
        add     iy,de
        jr      .Learlier
.Lswap: push    ix
        ex      (sp),iy
        pop     ix
        ret

; Z unless both ends of the band at IY are to one side of the line of the band at IX.
.Lmay_meet:
        call    side_of_point
        ret     z
        push    af
        push    iy
        ld      de,POINT_RECORD
        add     iy,de
        call    side_of_point
        pop     iy
        pop     bc
        ret     z
        xor     b
        cpl
        and     0x80
        ret

; Bit 7 of A = which side of that line the point at IY is on; Z if on it.
side_of_point:
        .macro  term normal, coordinate
        ld      l,(iy+\coordinate)
        ld      h,(iy+\coordinate+1)
        load    d, e, \coordinate
        or      a
        sbc     hl,de
        ex      de,hl
        load    b, c, \normal
        call    multiply_small
        .endm
        term    RISE, RADIUS
        push    af
        push    hl
        term    INSET, HEIGHT
        pop     de
        pop     bc
        add     hl,de
        adc     a,b
        ld      b,a
        or      h
        or      l
        ld      a,b
        ret

note_fault:
        ld      hl,faults
        or      (hl)
        ld      (hl),a
        ret

        .bss
area:   .skip   3                       ; twice the profile's, signed
faults: .skip   1
is_loop:
        .skip   1
