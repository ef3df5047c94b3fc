; The solid's geometry. Its own x, y and z are turned into three unit vectors; a vertex is then
;
;   height * y + radius * (cos t * x + sin t * z)
;
; of which the first term is worked out once a point, and the bracket once a meridian.

        .include "volumes.inc"

; There are (meridians + 1) * points of them. Five points give the most, since with fewer the meridians run out first.
        .equ    MOST_VERTICES, (MOST_FACETS / 4 + 1) * 5

        .macro  sum_of_products target, first, second, sign, third, fourth
        product \third, \fourth
        push    hl
        product \first, \second
        pop     de
        or      a
        \sign   hl,de
        ld      (\target),hl
        .endm

        .macro  keep_product target, first, second
        product \first, \second
        ld      (\target),hl
        .endm

        .text

; prepare_solid: all that depends on the answers, and not on the rotation.
        public  prepare_solid
        ld      hl,(scale + 1)          ; from Q16 to Q11
        ld      a,(scale)
        .rept   3
        add     a,a
        adc     hl,hl
        .endr
        add     a,a
        ld      de,0
        adc     hl,de
        ld      (pixels_per_unit),hl
        negate  h, l
        ld      (lines_per_unit),hl
        call    list_directions
        each_band measure_band
        call    prepare_light

; reset_rotation: as the user gave it.
        public  reset_rotation
        .irp    axis, x, y, z
        ld      hl,(rotation_\axis + WHOLE)
        ld      de,360                  ; makes it positive
        add     hl,de
        ex      de,hl
        ld      hl,(rotation_\axis + FRACTION)
        call    to_angle
        ld      (angle_\axis),hl
        .endr
        ret

; HL = the degrees in DEHL, with 65536 to a turn.
to_angle:
        ld      bc,180
        add     hl,bc
        jr      nc,.Lrounded
        inc     de
.Lrounded:
        ld      bc,360
        jp      divide

; The direction of each meridian, and of each facet's middle between them. They go from x towards -z.
list_directions:
        ld      hl,(sweep + FRACTION)
        ld      de,(sweep + WHOLE)
        ld      b,7
.Lup:   add     hl,hl
        rl      e
        rl      d
        djnz    .Lup
        ld      bc,360
        call    divide
        ld      d,e
        ld      e,h
        ld      h,l
        ld      l,0
        ld      bc,(meridians + WHOLE)
        call    divide
        call    negate_long
        push    de                      ; half a facet, with 2^32 to a turn
        push    hl
        exx
        pop     de
        ld      hl,0x8000
        exx
        ld      hl,(meridians + WHOLE)
        add     hl,hl
        ld      b,h
        ld      c,l
        ld      hl,0
        ld      ix,directions
.Ldirection:
        push    bc
        push    hl
        call    cosine
        store   h, l, 0
        pop     hl
        push    hl
        call    sine
        store   h, l, 2
        ld      de,NEXT_DIRECTION
        add     ix,de
        pop     hl
        pop     bc
        pop     de
        push    de
        exx
        add     hl,de
        exx
        adc     hl,de
        dec     bc
        bit     7,b
        jr      z,.Ldirection
        pop     de
        ret

measure_band:
        load    h, l, (POINT_RECORD+HEIGHT)
        load    d, e, HEIGHT
        call    .Lsum_and_difference
        store   h, l, RISE
        store   b, c, HEIGHT_SUM
        load    h, l, RADIUS
        load    d, e, (POINT_RECORD+RADIUS)
        call    .Lsum_and_difference
        store   h, l, INSET
        store   b, c, RADIUS_SUM
        ret
.Lsum_and_difference:
        push    hl
        add     hl,de
        ld      b,h
        ld      c,l
        pop     hl
        or      a
        sbc     hl,de
        ret

; project_solid: turn it, and list its vertices on the screen, meridian by meridian.
        public  project_solid
        call    find_axes
        .irp    axis, x, y, z
        keep_product across_\axis, right_\axis, pixels_per_unit
        keep_product down_\axis, up_\axis, lines_per_unit
        .endr
        each_point place_on_axis
        ld      hl,vertices
        ld      (next_vertex),hl
        ld      iy,directions
        ld      a,(meridians + WHOLE)
        inc     a
.Lmeridian:
        push    af
        ld      hl,across_x
        call    along_direction
        ld      (across_radius),hl
        ld      hl,down_x
        call    along_direction
        ld      (down_radius),hl
        each_point add_vertex
        ld      de,2 * NEXT_DIRECTION
        add     iy,de
        pop     af
        dec     a
        jr      nz,.Lmeridian
        ret

; The matrix of a rotation about x, then y, then z.
find_axes:
        .irp    axis, x, y, z
        ld      hl,(angle_\axis)
        call    cosine
        ld      (cos_\axis),hl
        ld      hl,(angle_\axis)
        call    sine
        ld      (sin_\axis),hl
        .endr
        keep_product right_x, cos_z, cos_y
        keep_product up_x, sin_z, cos_y
        ld      hl,(sin_y)
        negate  h, l
        ld      (near_x),hl
        keep_product near_y, cos_y, sin_x
        keep_product near_z, cos_y, cos_x
        keep_product both_sines, sin_y, sin_x
        sum_of_products right_y, cos_z, both_sines, sbc, sin_z, cos_x
        sum_of_products up_y, sin_z, both_sines, adc, cos_z, cos_x
        keep_product sine_cosine, sin_y, cos_x
        sum_of_products right_z, cos_z, sine_cosine, adc, sin_z, sin_x
        sum_of_products up_z, sin_z, sine_cosine, sbc, cos_z, sin_x
        ret

; along_direction: HL = cos * the word at HL + sin * the next, for the direction at IY.
        public  along_direction
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        push    de
        ld      e,(iy+2)
        ld      d,(iy+3)
        call    multiply_fraction
        ex      (sp),hl
        ex      de,hl
        ld      c,(iy+0)
        ld      b,(iy+1)
        call    multiply_fraction
        pop     de
        add     hl,de
        ret

; Half a pixel more makes the shifts in add_vertex round.
place_on_axis:
        .macro  place offset, variable, centre
        field_times HEIGHT, \variable
        ld      de,(\centre) & 0xffff
        add     hl,de
        adc     a,(\centre) >> 16
        store_ahl \offset
        .endm
        place   AXIS_X, across_y, (CENTRE_X<<10)+512
        place   AXIS_Y, down_y, (CENTRE_Y<<11)+1024
        ret

add_vertex:
        .macro  coordinate offset, variable, shifts
        field_times RADIUS, \variable
        add_to_ahl \offset
        ld      e,h
        .rept   \shifts
        sra     a
        rr      e
        .endr
        ld      hl,(next_vertex)
        ld      (hl),e
        inc     hl
        ld      (hl),a
        inc     hl
        ld      (next_vertex),hl
        .endm
        coordinate AXIS_X, across_radius, 2
        coordinate AXIS_Y, down_radius, 3
        ret

        .bss
        .macro  words names:vararg
        .irp    name, \names
        public  \name
        .skip   2
        .endr
        .endm

        words   angle_x, angle_y, angle_z
        words   cos_x, sin_x, cos_y, sin_y, cos_z, sin_z, both_sines, sine_cosine
; Where the solid's own x, z and y point, as fractions; and the first two of those scaled to the screen.
        words   right_x, right_z, right_y
        words   up_x, up_z, up_y
        words   near_x, near_z, near_y
        words   across_x, across_z, across_y, across_radius
        words   down_x, down_z, down_y, down_radius
        words   pixels_per_unit         ; Q10, which is the scale in Q11
        words   lines_per_unit          ; Q11, and negative since lines count downwards
        words   next_vertex

        .section .far,"b"
        public  vertices
        .skip   MOST_VERTICES * VERTEX_BYTES
