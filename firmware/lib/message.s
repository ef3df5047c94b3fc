; A few lines of capitals on the standard mode 1 screen, for a loader: far smaller than print.s. Link video.s too.

        .include "cpc.inc"
        .include "screen.inc"

        .equ    GLYPH_LINES, 7
        .equ    FIRST_LINE, (SCREEN_PAGE << 8) + 9 * SCREEN_COLUMNS + 7  ; a letter starts a byte after its place
        .equ    LINE_PITCH, 2 * SCREEN_COLUMNS

        .text

; message_show: set up an empty screen, white on black, and print as message_print does.
; Time:      99 ms, and the printing
        public  message_show
        push    hl
        ld      hl,SCREEN_PAGE << 8
        ld      de,(SCREEN_PAGE << 8) + 1
        ld      bc,PAGE_BYTES - 1
        ld      (hl),l
        ldir
        ld      bc,GATE_ARRAY + MODE_1_ROMS_OFF
        out     (c),c
        ld      hl,.Lcrtc
        ld      a,14
        call    crtc_load
        ld      e,2
        call    inks_load
        ld      hl,FIRST_LINE
        call    start_line
        pop     hl

; message_print: print from HL up to a 0. A line has room for 36 characters, and 10 starts the next.
; Out:       HL = the byte after the 0
; Destroys:  AF, BC, DE
        public  message_print
        ld      a,(hl)
        inc     hl
        or      a
        ret     z
        call    message_character
        jr      message_print

; message_character: print A. A small letter gives its capital.
; Destroys:  AF, BC, DE
; Time:      0.3 ms
        public  message_character
        push    hl
        cp      10
        jr      z,.Lnew_line
        cp      96
        jr      c,.Lcapital
        sub     32
.Lcapital:
        ld      e,a
        ld      d,0
        ld      hl,font - ' ' * GLYPH_LINES
        ld      b,GLYPH_LINES
.Lfind: add     hl,de
        djnz    .Lfind
        ex      de,hl
        ld      hl,0
        patched_word .Lplace
        inc     hl
        inc     hl
        ld      (.Lplace),hl
        ld      b,GLYPH_LINES
.Lline: ld      a,(de)
        inc     de
        rrca                            ; four pixels a byte, and pen 1 is in the upper half
        rrca
        ld      c,a
        and     0xc0
        ld      (hl),a
        dec     hl
        xor     c
        .rept   4
        add     a,a
        .endr
        ld      (hl),a
        inc     hl
        ld      a,h
        add     a,LINE_STRIDE >> 8
        ld      h,a
        djnz    .Lline
        pop     hl
        ret
.Lnew_line:
        ld      hl,0
        patched_word .Lnext_line
        call    start_line
        pop     hl
        ret

start_line:
        ld      (.Lplace),hl
        ld      de,LINE_PITCH
        add     hl,de
        ld      (.Lnext_line),hl
        ret

.Lcrtc: .byte   63, 40, 46, 0x8e, 38, 0, 25, 30, 0, 7, 0, 0, SCREEN_PAGE >> 2, 0
        .byte   20, 11

font:   .include "font.inc"
