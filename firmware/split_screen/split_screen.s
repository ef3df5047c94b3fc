; Two start addresses in one field: two short CRTC frames, of 12 and 27 rows, make up its 312 lines.
; Each frame's R4, and the next one's R12, are written in its row 2, which is safe on every type of CRTC.
; The upper frame never reaches R6 or R7, so the border and the one VSYNC belong to the lower.

        .include "example.inc"

        .equ    UPPER_PAGE, 0xc000
        .equ    LOWER_PAGE, 0x4000
        .equ    UPPER_ROWS, 12
        .equ    LOWER_ROWS, 39 - UPPER_ROWS
        .equ    FIRST_LINE, 72          ; after VSYNC

        .text
        set_up  lower_frame, 1, inks, 4
        fill_page UPPER_PAGE, 0xf0
        fill_page LOWER_PAGE, 0x0f
        put_text UPPER_PAGE, 5, 22, 0xff, "FROM C000"
        put_text LOWER_PAGE, 5, 22, 0xff, "FROM 4000"

next_field:
        wait_after_vsync (FIRST_LINE+16)
        set_crtc 4, (UPPER_ROWS-1)
        set_crtc 12, (LOWER_PAGE>>10)
        delay   (UPPER_ROWS*8*LINE_US-2*SET_CRTC_US)
        set_crtc 4, (LOWER_ROWS-1)
        set_crtc 12, (UPPER_PAGE>>10)
        jr      next_field

lower_frame:
        crtc_table r4=(LOWER_ROWS-1), r6=(25-UPPER_ROWS), r7=(30-UPPER_ROWS)
inks:   .byte   BLACK, BLUE, RED, BRIGHT_WHITE
