; Where a pixel is in the library's screen, and some sums on coordinates.

        .include "cpc.inc"

        .equ    MOST_CHARACTER_ROWS, 34

        .text

; pixel_address: find a pixel of the screen in the page that is drawn on.
; In:        DE = x, HL = y
; Out:       HL = its byte
; Destroys:  AF, DE
        public  pixel_address
        .rept   FILL_MODE + 1
        srl     d
        rr      e
        .endr
        ld      a,l
        and     7
        add     a,a
        add     a,a
        add     a,a
        ld      d,a                     ; its line of the character
        ld      a,(display_page)
        or      d
        ld      d,a
        push    de
        srl     h
        ld      a,l
        rra
        rrca
        and     0x7e
        ld      l,a                     ; twice its character row
        ld      de,pixel_row_starts
        add     hl,de
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        pop     hl
        add     hl,de
        ret

; is_less: Out: carry if HL < DE, with signs. Destroys A.
        public  is_less
        ld      a,l
        sub     e
        ld      a,h
        sbc     a,d
        jp      po,.Lsign
        cpl
.Lsign: rla
        ret

; put_in_order: Out: HL <= DE, without signs, and no carry. Destroys A.
        public  put_in_order
        ld      a,e
        sub     l
        ld      a,d
        sbc     a,h
        ret     nc
        ex      de,hl
        or      a
        ret

; clamp: bring the signed HL within 0 to DE. Destroys AF.
        public  clamp
        bit     7,h
        jr      nz,.Lzero
        ld      a,l
        sub     e
        ld      a,h
        sbc     a,d
        ret     c
        ld      h,d
        ld      l,e
        ret
.Lzero: ld      hl,0
        ret

; Settings, which the host writes.
        public  pixel_width
        .word   0
        public  pixel_lines
        .word   0
        public  pixel_next_character    ; the step from a character's "ninth line" to the first of the one below
        .word   0
        public  pixel_row_starts
        .fill   MOST_CHARACTER_ROWS, 2, 0
