; Raster bars: a new border colour on each of the 272 visible lines, moving up a line each field.
; A colour written from C0=46 to 60 changes while the beam is off the tube.

        .include "example.inc"

        .equ    TOP_LINE, 33            ; after VSYNC
        .equ    VISIBLE_LINES, 272
        .equ    PATTERN_LINES, 64

        .text
        set_up  all_border, 1, colours, 1
        ld      bc,GATE_ARRAY + SELECT_BORDER
        out     (c),c
        ld      hl,colours

next_field:
        wait_after_vsync (TOP_LINE-1), 36
        push    hl                      ; [4]
        ld      ix,VISIBLE_LINES        ; [4]
next_line:
        ld      a,(hl)                  ; [2]
        or      SET_INK                 ; [2]
        out     (c),a                   ; [4] lands at C0=50 to 58
        call    step_pattern            ; [13]
        delay   (LINE_US-31)
        dec     ix                      ; [3]
        ld      a,ixh                   ; [2]
        or      ixl                     ; [2]
        jr      nz,next_line            ; [3]

        pop     hl
        call    step_pattern
        jr      next_field

; Moves HL on round the pattern. 8 us, excluding the call.
step_pattern:
        ld      a,l                     ; [1]
        inc     a                       ; [1]
        and     PATTERN_LINES - 1       ; [2]
        ld      l,a                     ; [1]
        ret                             ; [3]

all_border:
        crtc_table r1=0

        .macro  bar dark, middle, light
        .byte   BLACK, BLACK, \dark, \dark, \middle, \middle, \light, \light
        .byte   BRIGHT_WHITE, \light, \light, \middle, \middle, \dark, \dark, BLACK
        .endm

        .balign 256
colours:
        bar     RED, BRIGHT_RED, ORANGE
        bar     GREEN, BRIGHT_GREEN, PASTEL_GREEN
        bar     BLUE, BRIGHT_BLUE, SKY_BLUE
        bar     MAGENTA, PURPLE, PASTEL_MAGENTA
