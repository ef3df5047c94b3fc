; What the parts of Volumes share.

        .include "cpc.inc"
        .include "keys.inc"
        .include "screen.inc"

        .equ    MOST_POINTS, 40
        .equ    MOST_FACETS, 640
        .equ    MOST_MERIDIANS, 200
        .equ    MOST_X, 159
        .equ    MOST_Y, 99

        .equ    SHAPE_QUESTIONS, 5
        .equ    ALL_QUESTIONS, 11

        .equ    CENTRE_X, SCREEN_WIDTH / 2
        .equ    CENTRE_Y, SCREEN_HEIGHT / 2
        .equ    FIRST_LIST_ROW, 2       ; of the commands, in the editor or over the picture
        .equ    LOW_LIST_ROW, 18        ; under the questions
        .equ    MESSAGE_ROW, 24

        .macro  field name, bytes
        .equ    \name, record_bytes
        .set    record_bytes, record_bytes + \bytes
        .endm

; A point of the profile, and the band of facets from it to the next. Qn has n bits after the point.
; A point of the sketch has only the first two fields.
        .set    record_bytes, 0
        field   RADIUS, 2
        field   HEIGHT, 2
        field   AXIS_X, 3               ; where its height is on the screen: Q10 pixels
        field   AXIS_Y, 3               ; Q11 lines
        field   RISE, 2                 ; of the band
        field   INSET, 2                ; how much its radius shrinks
        field   RADIUS_SUM, 2
        field   HEIGHT_SUM, 2
        field   CENTRE_RADIUS, 2        ; of its facets: Q3, scaled
        field   CENTRE_HEIGHT, 2
        field   LOG_GAIN, 2             ; see light.s
        field   AXIAL_DEPTH, 3          ; these four are the axis's share of a sum, the same for all its facets
        field   AXIAL_FACING, 3
        field   AXIAL_LIGHT, 3
        field   AXIAL_DISTANCE, 4
        .equ    POINT_RECORD, record_bytes

        .equ    SKETCH_POINT, 4
        .equ    VERTEX_BYTES, 4         ; x and y on the screen
        .equ    FACET_BYTES, 6          ; the sort's three, its first vertex's address, and its level
        .equ    CLOCKWISE_BIT, 7        ; of the level
        .equ    DIRECTION_BYTES, 4      ; a cosine and a sine
        .equ    NEXT_DIRECTION, -DIRECTION_BYTES  ; their list runs downwards; see profile.s

; Every drawing lists its facets and vertices afresh. So between drawings their memory is free for these.
        .equ    old_sketch, facets
        .equ    file_text, facets + 0x100
        .equ    LONGEST_FILE_TEXT, 1024
        .equ    palette, facets + 0x809 ; &8809, the load address of an Art Studio palette
        .equ    disc_buffer, vertices

; An answer to a question.
        .equ    FRACTION, 0
        .equ    WHOLE, 2

; A row in a table of commands. `obey` runs the routine, and `list_commands` shows the text.
; A letter is shown before its text. Any other key must be named in the text.
        .macro  command key, routine, text
        .byte   \key
        .word   \routine
        .asciz  "\text"
        .endm

; Ends a table. The commands that work everywhere follow it, and this routine gets any key that is left.
        .macro  other_keys routine
        .byte   0
        .word   \routine
        .endm

        .macro  load high, low, offset
        ld      \low,(ix+\offset)
        ld      \high,(ix+\offset+1)
        .endm

        .macro  store high, low, offset
        ld      (ix+\offset),\low
        ld      (ix+\offset+1),\high
        .endm

; AHL is three bytes.
        .macro  store_ahl offset
        store   h, l, \offset
        ld      (ix+\offset+2),a
        .endm

        .macro  add_to_ahl offset       ; destroys BC
        load    b, c, \offset
        add     hl,bc
        adc     a,(ix+\offset+2)
        .endm

; AHL = a field * a variable.
        .macro  field_times offset, variable
        load    b, c, \offset
        ld      de,(\variable)
        call    multiply_small
        .endm

; HL = the product of two variables, one of them a fraction.
        .macro  product first, second
        ld      bc,(\first)
        ld      de,(\second)
        call    multiply_fraction
        .endm

; Calls a routine with IX at each point, or each but the last. The routine may destroy any other register.
        .macro  each_point routine
        ld      hl,\routine
        call    for_each_point
        .endm

        .macro  each_band routine
        ld      hl,\routine
        call    for_each_band
        .endm
