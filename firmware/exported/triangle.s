; Filling a triangle from its corners, under the tight rule, in any mode and on any screen.
;
; An edge steps as in Bresenham's line: by the whole part of its slope, and by one more when its error runs out.
; That is exact, and needs only a small division.
;
; This file has the quick way, for a triangle that is on the screen and has bytes for its width and height. Its x
; counts from the start of its leftmost byte. Any other goes to triangle_cut.s.
;
;   B    x on the long edge       IXH  the high byte of the row's start      IY  where a span goes when it is painted
;   C    the pattern              IXL  rows left in this half

        .include "cpc.inc"

        .equ    BYTE_PIXELS, 2 << FILL_MODE
        .equ    LINE_BITS, 0x38         ; y & 7, in an address's high byte
        .equ    X, 0                    ; in a corner
        .equ    Y, 2
        .equ    TRIANGLE_BYTES, 14
        .equ    OPCODE_ADC, 0xce
        .equ    OPCODE_SBC, 0xde

        .macro  order upper, lower
        ld      hl,(\lower + Y)
        ld      de,(\upper + Y)
        call    is_less
        jr      nc,.Lordered\@
        ld      (\upper + Y),hl
        ld      (\lower + Y),de
        ld      hl,(\lower + X)
        ld      de,(\upper + X)
        ld      (\upper + X),hl
        ld      (\lower + X),de
.Lordered\@:
        .endm

; In: D = the edge's first x, A = its last, E = its rows. Destroys AF, D and HL.
        .macro  start_edge edge
        call    measure_edge
        ld      (.L\edge\()_remainder),a
        ld      h,d
        ld      (.L\edge\()_move),hl
        ld      a,e
        ld      (.L\edge\()_rows),a
        dec     a
        ld      (.L\edge\()_error),a
        .endm

; Out: carry if the edge moves one pixel more on this row.
        .macro  spend_error edge
        ld      a,0                     ; [2]
        patched_byte .L\edge\()_error
        sub     0                       ; [2]
        patched_byte .L\edge\()_remainder
        jr      nc,. + 4                ; [3, or 4 with the next]
        add     a,0
        patched_byte .L\edge\()_rows
        ld      (.L\edge\()_error),a    ; [4]
        .endm

        .text

; triangle_fill: fill one triangle on the page that is drawn on.
; In:        HL = x1, y1, x2, y2, x3, y3 as signed words, in any order of corners; then pen and pen2 as bytes
; Destroys:  AF, BC, DE, HL
; Patches:   itself
; Time:      in docs/library.md
        public  triangle_fill
        ld      de,triangle_top
        ld      bc,TRIANGLE_BYTES
        ldir
        push    ix
        push    iy
        call    fill_copy
        pop     iy
        pop     ix
        ret

fill_copy:
        order   triangle_top, triangle_middle
        order   triangle_middle, triangle_bottom
        order   triangle_top, triangle_middle

        ld      a,(triangle_pens)
        call    find_pen
        ld      b,(hl)
        ld      a,(triangle_pens + 1)
        call    find_pen
        ld      a,(hl)
        xor     b
        ld      (triangle_dither),a
        ld      iy,next_row
        jr      z,.Lplain
        ld      iy,next_dithered_row
.Lplain:
        ld      c,a
        ld      a,(triangle_top + Y)
        rra
        sbc     a,a
        xor     0x55                    ; the pixels of the first row where x + y is odd
        and     c
        xor     b
        ld      c,a

        call    find_left_byte
        jp      c,triangle_fill_cut
        .irp    corner, triangle_top, triangle_middle, triangle_bottom
        ld      hl,\corner + X
        ld      a,(hl)
        sub     e
        ld      (hl),a
        .endr
        ld      hl,(triangle_top + Y)
        call    pixel_address
        ld      a,l
        ld      (.Lrow_low),a
        ld      a,h
        ld      ixh,a

        ld      hl,triangle_top + Y
        ld      a,(triangle_bottom + Y)
        sub     (hl)
        ld      e,a
        ld      a,(triangle_top + X)
        ld      b,a
        ld      d,a
        ld      a,(triangle_bottom + X)
        start_edge long
        ld      hl,triangle_top
        call    fill_half
        ld      hl,triangle_middle

; In: HL = the corner where it starts. The next corner is where it ends.
fill_half:
        .irp    register, d, e, a
        ld      \register,(hl)
        inc     hl
        inc     hl
        .endr
        ld      h,(hl)
        ld      l,a
        ld      a,h
        sub     e
        ret     z
        ld      e,a
        ld      ixl,a
        ld      a,d
        ld      (.Lshort_x),a
        ld      a,l
        start_edge short
        ld      a,(.Lshort_x)
        jr      .Lpaint

next_character:
        ld      a,(.Lrow_low)           ; [4]
        ld      hl,(pixel_next_character)  ; [5]
        add     a,l                     ; [1]
        ld      (.Lrow_low),a           ; [4]
        ld      a,h                     ; [1]
        adc     a,ixh                   ; [2]
        ld      ixh,a                   ; [2]
        jr      .Lstep_edges            ; [3]

next_dithered_row:
        ld      a,c                     ; [1]
        xor     0                       ; [2]
        patched_byte triangle_dither    ; turns a row's pattern into the next one's
        .global triangle_dither
        ld      c,a                     ; [1]
next_row:
        ld      a,ixh                   ; [2]
        add     a,LINE_STRIDE >> 8      ; [2]
        ld      ixh,a                   ; [2]
        and     LINE_BITS               ; [2]
        jr      z,next_character        ; [2]
.Lstep_edges:
        spend_error long                ; [11]
        ld      a,b                     ; [1]
        adc     a,0                     ; [2] or SBC, for an edge that moves left
        patched_word .Llong_move
        ld      b,a                     ; [1]
        dec     ixl                     ; [2]
        ret     z                       ; [2]
        spend_error short               ; [11]
        ld      a,0                     ; [2]
        patched_byte .Lshort_x
        adc     a,0                     ; [2]
        patched_word .Lshort_move
        ld      (.Lshort_x),a           ; [4]
.Lpaint:
        ld      l,a                     ; [1]
        sub     b                       ; [1]
        jr      c,.Lleft_in_l           ; [3, or 5 with the next two]
        ld      l,b
        neg
.Lleft_in_l:
        ld      d,a                     ; [1] -width
        ld      h,span_columns >> 8     ; [2]
        ld      a,(hl)                  ; [2]
        add     a,0                     ; [2]
        patched_byte .Lrow_low
        ld      e,a                     ; [1]
        inc     h                       ; [1]
        ld      h,(hl)                  ; [2]
        ld      l,d                     ; [1]
        ld      a,0                     ; [2]
        adc     a,ixh                   ; [2]
        ld      d,a                     ; [1]
        ld      a,l                     ; [1]
        ld      l,(hl)                  ; [2]
        inc     h                       ; [1]
        jp      (hl)                    ; [1] into fill_spans.inc

; In: A = a pen. Out: HL = where a byte of it is. Destroys AF and DE.
find_pen:
        and     15
        ld      e,a
        ld      d,0
        ld      hl,triangle_pen_bytes
        add     hl,de
        ret

; Out: DE = the first x of the triangle's leftmost byte, or carry if the quick way cannot take it. Destroys AF and HL.
find_left_byte:
        ld      hl,(triangle_top + Y)
        add     hl,hl
        ret     c
        ld      hl,(pixel_lines)
        ld      de,(triangle_bottom + Y)
        sbc     hl,de
        ret     c
        ld      hl,(triangle_top + Y)
        ex      de,hl
        sbc     hl,de
        xor     a
        cp      h
        ret     c

        ld      hl,(triangle_top + X)
        ld      de,(triangle_middle + X)
        call    put_in_order
        push    de
        ld      de,(triangle_bottom + X)
        call    put_in_order
        ex      (sp),hl
        call    put_in_order
        ld      hl,(pixel_width)
        sbc     hl,de                   ; without its sign, an x left of the screen is far right of it
        pop     hl
        ret     c
        ld      a,l
        and     -BYTE_PIXELS
        ld      l,a
        ex      de,hl
        sbc     hl,de
        xor     a
        cp      h
        ret

; In:        D = an edge's first x, A = its last, E = its rows
; Out:       D = the whole part of its slope's size, A = the remainder, L = the opcode that moves its x
measure_edge:
        sub     d
        ld      l,OPCODE_ADC
        jr      nc,.Lsized
        neg
        ld      l,OPCODE_SBC
.Lsized:
        ld      d,0
        cp      e
        ret     c
        ld      d,a
        xor     a
        .rept   8
        sla     d                       ; [2]
        rla                             ; [1]
        cp      e                       ; [1]
        jr      c,. + 4                 ; [3, or 4 with the next two]
        sub     e
        inc     d
        .endr
        ret

; The caller's triangle, with its corners sorted.
        public  triangle_top
        .word   0, 0
        public  triangle_middle
        .word   0, 0
        public  triangle_bottom
        .word   0, 0
        public  triangle_pens
        .byte   0, 0

        public  triangle_pen_bytes      ; which the host writes
        .fill   16, 1, 0
