; Text on the mode 2 screen: 80 columns by 25 rows of capitals.

        .include "cpc.inc"
        .include "screen.inc"

        .equ    GLYPH_LINES, 7

        .text

; print_at: go to row H, column L.
; print_new_row: clear row H, and go to its start.
; Destroys:  AF
        public  print_at
        ld      (print_place),hl
        ret
        public  print_new_row
        push    hl
        ld      l,0
        call    print_at
.Lblank:
        ld      a,' '
        call    print_character
        ld      a,(print_place)
        cp      SCREEN_COLUMNS
        jr      c,.Lblank
        call    print_at
        pop     hl
        ret

; print_character: print A, and move on. A small letter gives its capital; past the last column nothing shows.
; Destroys:  AF
        public  print_character
        push    bc
        push    de
        push    hl
        cp      96
        jr      c,.Lcapital
        sub     32
.Lcapital:
        sub     32
        and     63
        ld      e,a
        ld      d,0
        ld      hl,font
        ld      b,GLYPH_LINES
.Lfind: add     hl,de
        djnz    .Lfind
        ex      de,hl
        ld      hl,print_place
        ld      a,(hl)
        cp      SCREEN_COLUMNS
        jr      nc,.Lprinted
        ld      c,a
        inc     (hl)
        inc     hl
        ld      a,(hl)
        add     a,a
        add     a,a
        add     a,a
        call    line_address
        add     hl,bc
        ld      b,GLYPH_LINES
.Lline: ld      a,(de)
        inc     de
        add     a,a
        ld      c,a
        add     a,a
        or      c                       ; a mode 2 pixel is narrow, so each dot gets two
        ld      (hl),a
        ld      a,h
        add     a,LINE_STRIDE >> 8
        ld      h,a
        djnz    .Lline
        ld      (hl),b
.Lprinted:
        pop     hl
        pop     de
        pop     bc
        ret

; print_text: print from HL up to a 0.
; Out:       HL = the byte after the 0
; Destroys:  AF
        public  print_text
        ld      a,(hl)
        inc     hl
        or      a
        ret     z
        call    print_character
        jr      print_text

; print_row: clear row A, and print there the text at HL.
        public  print_row
        push    hl
        ld      h,a
        call    print_new_row
        pop     hl
        jr      print_text

; print_number: print the signed HL in decimal.
; Destroys:  AF, BC, DE, HL
        public  print_number
        bit     7,h
        jr      z,.Lunsigned
        ld      a,'-'
        call    print_character
        negate  h, l
.Lunsigned:
        ld      de,0
        ld      bc,10
        call    divide
        push    bc
        ld      a,h
        or      l
        call    nz,.Lunsigned
        pop     bc
        ld      a,c
        add     a,'0'
        jr      print_character

font:   .include "font.inc"

        .bss
        public  print_place             ; column, row
        .skip   2
