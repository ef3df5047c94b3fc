; Large text for any mode, on a screen of 80 bytes a line. A glyph is 3 by 5 dots, and a dot is a byte by 4 lines.

        .include "cpc.inc"

        .equ    GLYPH_ROWS, 5
        .equ    DOT_LINES, 4
        .equ    ADVANCE, 4              ; bytes

        .text

; text_print: draw digits, capitals and spaces.
; In:        HL = top left, DE = text ending in 0, C = the byte that fills a dot
; Out:       HL = the next glyph's top left
; Destroys:  AF, B, DE, IX
        .global text_print
text_print:
        ld      a,(de)
        or      a
        ret     z
        push    de
        call    text_glyph
        pop     de
        inc     de
        jr      text_print

; text_glyph: the same for the one character in A.
        .global text_glyph
text_glyph:
        push    hl
        sub     '0'
        call    nc,draw_glyph
        pop     hl
        ld      de,ADVANCE
        add     hl,de
        ret

draw_glyph:
        cp      10
        jr      c,.Lfind
        sub     'A' - '9' - 1
.Lfind: ld      e,a
        add     a,a
        add     a,a
        add     a,e                     ; GLYPH_ROWS bytes each
        ld      e,a
        ld      d,0
        ld      ix,font
        add     ix,de
        ld      d,GLYPH_ROWS
.Lrow:  ld      b,DOT_LINES
.Lline: push    hl
        .irp    dot, 2, 1, 0
        bit     \dot,(ix+0)
        jr      z,. + 3
        ld      (hl),c
        inc     hl
        .endr
        pop     hl
        call    line_below
        djnz    .Lline
        inc     ix
        dec     d
        jr      nz,.Lrow
        ret

; line_below: move a screen address down one line.
; In, out:   HL
; Destroys:  AF
        .global line_below
line_below:
        ld      a,h
        add     a,LINE_STRIDE >> 8
        ld      h,a
        and     0x38
        ret     nz
        push    de
        ld      de,80 - PAGE_BYTES
        add     hl,de
        pop     de
        ret

; A row's three dots are its bits 2 to 0.
font:   .byte   7,5,5,5,7,  2,6,2,2,7,  7,1,7,4,7,  7,1,3,1,7,  5,5,7,1,1   ; 0 to 4
        .byte   7,4,7,1,7,  7,4,7,5,7,  7,1,1,2,2,  7,5,7,5,7,  7,5,7,1,7   ; 5 to 9
        .byte   2,5,7,5,5,  6,5,6,5,6,  3,4,4,4,3,  6,5,5,5,6,  7,4,6,4,7   ; A to E
        .byte   7,4,6,4,4,  3,4,5,5,3,  5,5,7,5,5,  7,2,2,2,7,  1,1,1,5,2   ; F to J
        .byte   5,5,6,5,5,  4,4,4,4,7,  5,7,7,5,5,  6,5,5,5,5,  2,5,5,5,2   ; K to O
        .byte   6,5,6,4,4,  2,5,5,6,3,  6,5,6,5,5,  3,4,2,1,6,  7,2,2,2,2   ; P to T
        .byte   5,5,5,5,7,  5,5,5,5,2,  5,5,7,7,5,  5,5,2,5,5,  5,5,2,2,2   ; U to Y
        .byte   7,1,2,4,7                                                   ; Z
