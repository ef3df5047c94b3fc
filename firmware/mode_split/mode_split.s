; Three modes on one screen, each showing the same 80 bytes.
; A mode takes effect at the next horizontal sync, so it is written early in the line before its band.

        .include "example.inc"

        .equ    SCREEN, 0xc000
        .equ    FIRST_LINE, 72          ; after VSYNC
        .equ    BAND_LINES, 64
        .equ    STRIP_LINES, 24

        .text
        set_up  usual_screen, 0, inks, 16
        fill_page SCREEN, 0
        put_text SCREEN, 1, 28, 0xc0, "MODE 0"   ; each byte is all pen 1
        put_text SCREEN, 9, 28, 0xf0, "MODE 1"
        put_text SCREEN, 17, 28, 0xff, "MODE 2"
        .irp    row, 4, 12, 20
        ld      hl,SCREEN + \row * 80
        call    draw_strip
        .endr

next_field:
        set_mode 0
        wait_after_vsync (FIRST_LINE+BAND_LINES-1)
        set_mode 1
        delay   (BAND_LINES*LINE_US-SET_MODE_US)
        set_mode 2
        delay   ((200-2*BAND_LINES)*LINE_US)
        jr      next_field

; The bytes 0, 3, 6... on each line from HL down.
draw_strip:
        ld      c,STRIP_LINES
.Lline: push    hl
        ld      b,80
        xor     a
.Lbyte: ld      (hl),a
        inc     hl
        add     a,3
        djnz    .Lbyte
        pop     hl
        call    line_below
        dec     c
        jr      nz,.Lline
        ret

usual_screen:
        crtc_table
inks:   .byte   BLACK, BRIGHT_WHITE, SKY_BLUE, BRIGHT_RED, BLUE, BRIGHT_BLUE, PASTEL_CYAN, RED
        .byte   ORANGE, BRIGHT_YELLOW, GREEN, BRIGHT_GREEN, PASTEL_GREEN, MAGENTA, PURPLE, PASTEL_MAGENTA
