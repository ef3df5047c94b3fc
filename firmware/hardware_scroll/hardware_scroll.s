; Hardware scrolling: the start address goes up by one each field, which moves the picture a character left.
; Nothing is redrawn. What leaves on the left comes back on the right, a row higher.

        .include "example.inc"

        .equ    SCREEN, 0xc000
        .equ    LAST_OFFSET, 0x3ff      ; the address wraps within the page

        .text
        set_up  usual_screen, 1, inks, 4
        fill_page SCREEN, 0
        put_text SCREEN, 3, 10, 0xf0, "R12 AND R13"
        put_text SCREEN, 11, 10, 0xff, "HARDWARE SCROLL"
        put_text SCREEN, 19, 10, 0x0f, "50 TIMES A SECOND"

        ld      hl,0
next_field:
        call    wait_for_next_vsync
        inc     hl
        ld      a,h
        and     LAST_OFFSET >> 8
        or      SCREEN >> 10
        ld      bc,CRTC_SELECT + 12
        out     (c),c
        inc     b
        out     (c),a
        ld      bc,CRTC_SELECT + 13
        out     (c),c
        inc     b
        out     (c),l
        jr      next_field

usual_screen:
        crtc_table
inks:   .byte   BLUE, BRIGHT_YELLOW, PASTEL_CYAN, BRIGHT_WHITE
