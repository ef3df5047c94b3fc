; Lighting the facets and sorting them by depth.
;
; In the plane through the axis and a facet's middle, its normal is (RISE, INSET * c), where c is the cosine of
; half a facet's angle. The source is taken into that frame, so each facet costs only what is radial. With D the
; way from the facet's centre to the source,
;
;   log(2 * strength * cos) = log(normal . D) - log(D . D) / 2 + LOG_GAIN
;
; and the source adds a level for each odd number that 2 * strength * cos has reached.

        .include "volumes.inc"

        .equ    BRIGHTEST, 16
        .equ    half_facet_cosine, directions + NEXT_DIRECTION

; HL = AHL / 512, rounded.
        .macro  shift_nine
        ld      l,h
        ld      h,a
        inc     hl
        sra     h
        rr      l
        .endm

        .text

        public  prepare_light
        .irp    axis, x, y, z
        ld      hl,(source_\axis + WHOLE)
        ld      a,(source_\axis + FRACTION + 1)
        call    .Lto_eighths
        ld      (place_\axis),hl
        .endr
        product half_facet_cosine, pixels_per_unit
        ld      (centre_scale),hl
        each_band prepare_band
        ret
.Lto_eighths:
        .rept   3
        add     a,a
        adc     hl,hl
        .endr
        ret

prepare_band:
        field_times RADIUS_SUM, centre_scale
        shift_nine
        store   h, l, CENTRE_RADIUS
        field_times HEIGHT_SUM, pixels_per_unit
        shift_nine
        store   h, l, CENTRE_HEIGHT

        field_times INSET, half_facet_cosine
        ld      l,h
        ld      h,a                     ; the normal's parts, in Q6
        call    square
        push    de
        push    hl
        load    h, l, RISE
        .rept   6
        add     hl,hl
        .endr
        call    square
        pop     bc
        add     hl,bc
        ex      (sp),hl
        adc     hl,de
        ex      de,hl
        pop     hl
        call    half_logarithm
        ex      de,hl
        ld      hl,(strength + WHOLE)
        add     hl,hl
        ld      bc,small_logarithms - 2
        add     hl,bc
        ld      a,(hl)
        inc     hl
        ld      h,(hl)
        ld      l,a
        ld      bc,(1 + 6) << 10        ; for the 2, and the Q6
        add     hl,bc
        sbc     hl,de
        store   h, l, LOG_GAIN
        ret

half_logarithm:
        call    logarithm
        srl     h
        rr      l
        ret

; light_solid: give every facet its level, and put it into the sort.
        public  light_solid
        .irp    axis, x, y, z           ; the source, in the solid's own frame
        product right_\axis, place_x
        push    hl
        product up_\axis, place_y
        push    hl
        product near_\axis, place_z
        pop     de
        add     hl,de
        pop     de
        add     hl,de
        ld      (own_\axis),hl
        .endr
        ld      hl,(own_x)
        negate  h, l
        ld      (own_minus_x),hl
        product half_facet_cosine, near_y
        ld      (axial_near),hl
        each_band light_band

        ld      hl,facets
        ld      (next_facet),hl
        ld      hl,vertices
        ld      (first_vertex),hl
        ld      iy,directions + NEXT_DIRECTION
        ld      a,(meridians + WHOLE)
.Lmeridian:
        push    af
        ld      hl,near_x
        call    along_direction
        ld      (radial_near),hl
        product half_facet_cosine, radial_near
        ld      (centre_near),hl
        ld      hl,own_x
        call    along_direction
        ld      (radial_source),hl
        ld      hl,own_z
        call    along_direction
        call    square
        ld      (sideways_distance),hl
        ld      (sideways_distance + 2),de
        each_band light_facet
        call    next_vertex_on
        ld      de,2 * NEXT_DIRECTION
        add     iy,de
        pop     af
        dec     a
        jr      nz,.Lmeridian
        ret

light_band:
        field_times HEIGHT_SUM, near_y
        xor     0x80                    ; the sort's keys are unsigned
        store_ahl AXIAL_DEPTH
        field_times INSET, axial_near
        store_ahl AXIAL_FACING
        ld      hl,(own_y)
        load    d, e, CENTRE_HEIGHT
        or      a
        sbc     hl,de
        push    hl
        call    square
        store   h, l, AXIAL_DISTANCE
        store   d, e, (AXIAL_DISTANCE+2)
        pop     de
        ld      bc,(half_facet_cosine)
        call    multiply_fraction
        ex      de,hl
        load    b, c, INSET
        call    multiply_small
        store_ahl AXIAL_LIGHT
        ret

light_facet:
        field_times RISE, radial_near
        add_to_ahl AXIAL_FACING
        ld      (facing),a              ; negative if the normal points away from the viewer
        xor     0
        patched_byte outside_sign
        and     0                       ; 0x80 leaves out the facets that face the other way
        patched_byte hides_backs
        .global outside_sign, hides_backs
        jp      nz,next_vertex_on
        call    find_level
        ld      hl,ambient + WHOLE
        add     a,(hl)
        cp      BRIGHTEST
        jr      c,.Lhas_level
        ld      a,BRIGHTEST
.Lhas_level:
        ld      c,a
        ld      a,(facing)
        xor     (ix+RADIUS_SUM+1)
        cpl
        and     1 << CLOCKWISE_BIT
        or      c
        push    af

        field_times RADIUS_SUM, centre_near
        add_to_ahl AXIAL_DEPTH
        ld      d,a
        ld      e,h
        ld      bc,(next_facet)
        call    sort_insert
        ld      de,(first_vertex)
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        pop     af
        ld      (hl),a
        inc     hl
        ld      (next_facet),hl
next_vertex_on:
        ld      hl,(first_vertex)
        ld      de,VERTEX_BYTES
        add     hl,de
        ld      (first_vertex),hl
        ret

; A = the levels that the source adds.
find_level:
        ld      hl,(radial_source)
        load    d, e, CENTRE_RADIUS
        or      a
        sbc     hl,de
        ld      (.Lradial_way),hl
        ex      de,hl
        load    b, c, RISE
        call    multiply_small
        add_to_ahl AXIAL_LIGHT
        ld      e,a
        ld      a,(facing)
        xor     e
        ld      a,0
        ret     m                       ; the side that shows is turned from the source
        bit     7,e
        call    nz,negate_long
        ld      d,0
        call    logarithm
        load    d, e, LOG_GAIN
        add     hl,de
        push    hl

        ld      hl,0
        patched_word .Lradial_way
        call    square
        ld      bc,(sideways_distance)
        add     hl,bc
        ex      de,hl
        ld      bc,(sideways_distance + 2)
        adc     hl,bc
        ex      de,hl
        load    b, c, AXIAL_DISTANCE
        add     hl,bc
        ex      de,hl
        load    b, c, (AXIAL_DISTANCE+2)
        adc     hl,bc
        ex      de,hl
        call    half_logarithm
        ex      de,hl
        pop     hl
        xor     a
        sbc     hl,de
        ret     m

        ex      de,hl
        ld      hl,small_logarithms
        ld      a,(strength + WHOLE)
        ld      b,a
        ld      c,a
.Lodd_number:
        ld      a,e
        sub     (hl)
        inc     hl
        ld      a,d
        sbc     a,(hl)
        jr      c,.Lcounted
        inc     hl
        inc     hl
        inc     hl
        djnz    .Lodd_number
.Lcounted:
        ld      a,c
        sub     b
        ret

        .bss
        .irp    name, place_x, place_y, place_z, own_x, own_z, own_minus_x, own_y
\name:  .skip   2                       ; the source, in Q3
        .endr
        .irp    name, centre_scale, axial_near, radial_near, centre_near, radial_source, next_facet, first_vertex
\name:  .skip   2
        .endr
sideways_distance:                      ; squared, as is AXIAL_DISTANCE
        .skip   4
facing: .skip   1

        .section .facets,"b"
        public  facets
        .skip   MOST_FACETS * FACET_BYTES
