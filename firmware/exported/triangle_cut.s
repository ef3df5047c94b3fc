; Filling a triangle that leaves the screen, or is over 255 pixels wide or tall. It steps its edges as triangle.s
; does, but in words, and cuts each row to the screen.

        .include "cpc.inc"

        .equ    BYTE_PIXELS, 2 << FILL_MODE
        .equ    X, 0                    ; in a corner
        .equ    Y, 2
        .equ    OPCODE_ADC_HL_DE, 0x5a  ; after &ED
        .equ    OPCODE_SBC_HL_DE, 0x52
        .equ    PIECE, 248              ; a wider span is painted in pieces, which all start at one place in a byte

; An edge is the code that steps it. These names are the places of its operands in that code.
        .macro  operand name, edge, size
        .equ    \name, . - \size - \edge
        .endm

        .macro  stepper edge
\edge:  ld      hl,0                    ; [3]
        operand ERROR, \edge, 2
        ld      de,0                    ; [3]
        operand REMAINDER, \edge, 2
        or      a                       ; [1]
        sbc     hl,de                   ; [4]
        jr      nc,. + 6                ; [3, or 8 with the next two]
        ld      de,0
        operand ROWS, \edge, 2
        add     hl,de
        ld      (\edge + ERROR),hl      ; [5]
        ld      hl,0                    ; [3]
        operand EDGE_X, \edge, 2
        ld      de,0                    ; [3]
        operand WHOLE_PART, \edge, 2
        adc     hl,de                   ; [4]
        operand MOVE, \edge, 1
        ld      (\edge + EDGE_X),hl     ; [5]
        ret                             ; [3]
        .endm

        .macro  set_operand name, high, low
        ld      (ix + \name),\low
        ld      (ix + \name + 1),\high
        .endm

        .macro  start_edge edge, from, to
        ld      ix,\edge
        ld      hl,(\to + Y)
        ld      de,(\from + Y)
        or      a
        sbc     hl,de
        push    bc
        ld      b,h
        ld      c,l
        ld      hl,(\to + X)
        ld      de,(\from + X)
        call    measure_edge
        pop     bc
        .endm

        .text

        stepper long_edge
        stepper short_edge

; triangle_fill_cut: fill the triangle that triangle_fill has sorted.
; In:        C = the pattern of its top row
; Destroys:  AF, BC, DE, HL, IX, IY
        public  triangle_fill_cut
        ld      a,(triangle_bottom + Y + 1)
        rla
        ret     c                       ; it is all above the screen
        ld      iy,.Lspan_painted
        start_edge long_edge, triangle_top, triangle_bottom
        start_edge short_edge, triangle_top, triangle_middle
        ld      hl,(triangle_top + Y)
        ld      de,(triangle_middle + Y)
        call    fill_rows
        start_edge short_edge, triangle_middle, triangle_bottom
        ld      hl,(triangle_middle + Y)
        ld      de,(triangle_bottom + Y)

; In: HL = the first row, DE = the first that is not wanted
fill_rows:
        push    hl
        ld      hl,(pixel_lines)
        call    is_less
        jr      c,.Lend_in_hl
        ex      de,hl
.Lend_in_hl:
        ld      (.Lend),hl
        pop     hl
.Lrow:  ld      de,0
        patched_word .Lend
        call    is_less
        ret     nc
        push    hl
        bit     7,h
        call    z,paint_row
        call    long_edge
        call    short_edge
        ld      a,(triangle_dither)
        xor     c
        ld      c,a
        pop     hl
        inc     hl
        jr      .Lrow

; In: HL = its y
paint_row:
        push    hl
        ld      de,(pixel_width)
        ld      hl,(long_edge + EDGE_X)
        call    clamp
        push    hl
        ld      hl,(short_edge + EDGE_X)
        call    clamp
        pop     de
        call    put_in_order
        ex      de,hl
        sbc     hl,de
        ex      (sp),hl
        ld      b,e
        call    pixel_address
        ex      de,hl
        pop     hl
.Lpiece:                                ; DE = its first byte, HL = the pixels left
        xor     a
        cp      h
        jr      nz,.Lwhole_piece
        sub     l
        jp      span_paint
.Lwhole_piece:
        push    de
        push    hl
        ld      a,256 - PIECE
        call    span_paint
        pop     hl
        ld      de,-PIECE
        add     hl,de
        ex      (sp),hl
        ld      de,PIECE / BYTE_PIXELS
        add     hl,de
        ex      de,hl
        pop     hl
        jr      .Lpiece

; In:        IX = the edge, DE = its first x, HL = its last, BC = its rows
; Destroys:  AF, BC, DE, HL
measure_edge:
        set_operand EDGE_X, d, e
        set_operand ROWS, b, c
        ld      (ix + MOVE),OPCODE_ADC_HL_DE
        call    is_less
        jr      nc,.Lsized
        ex      de,hl
        ld      (ix + MOVE),OPCODE_SBC_HL_DE
        or      a
.Lsized:
        sbc     hl,de
        ex      de,hl                   ; the quotient replaces this bit by bit
        ld      hl,0
        ld      a,16
.Lbit:  sla     e                       ; [2]
        rl      d                       ; [2]
        adc     hl,hl                   ; [4]
        inc     e                       ; [1]
        sbc     hl,bc                   ; [4]
        jr      nc,.Lgoes               ; [3, or 6 with the next two]
        add     hl,bc
        dec     e
.Lgoes: dec     a                       ; [1]
        jr      nz,.Lbit                ; [3]
        set_operand WHOLE_PART, d, e
        set_operand REMAINDER, h, l
        dec     bc
        set_operand ERROR, b, c
.Lspan_painted:
        ret
