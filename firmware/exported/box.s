; Erasing a box of pixels, for a program whose interrupts may be on.
;
; PUSH is the quickest way to store, but a handler would push into the page too. So interrupts are off for a row at
; a time.

        .include "cpc.inc"

        .equ    WORD_PIXELS, 4 << FILL_MODE
        .equ    ROW_WORDS, MOST_ROW_BYTES / 2
        .equ    LINE_BITS, 0x38         ; y & 7, in an address's high byte

; Out: HL = an edge of the box, brought within 0 to DE.
        .macro  take_edge edge
        ld      hl,(\edge)
        call    clamp
        .endm

        .text

; box_erase: clear to pen 0 every word of the page that has a pixel of the box.
; In:        HL = left, top, right, bottom as signed words; the last two are just outside it
; Destroys:  AF, BC, DE, HL
; Patches:   itself
; Time:      in docs/library.md
        public  box_erase
        ld      de,left
        ld      bc,8
        ldir
        call    interrupts_as_opcode
        ld      (.Linterrupts),a
        ld      (.Lstack),sp

        ld      de,(pixel_width)
        take_edge right
        push    hl
        take_edge left
        pop     de
        call    is_less
        ret     nc
        ld      a,l
        and     -WORD_PIXELS
        ld      l,a
        dec     de
        ld      a,e
        or      WORD_PIXELS - 1
        ld      e,a
        ld      (right),de              ; the last pixel of the last word
        ex      de,hl
        sbc     hl,de
        .rept   FILL_MODE + 2
        srl     h
        rr      l
        .endr
        ld      a,ROW_WORDS - 1
        sub     l
        ld      (.Lrun_entry),a

        ld      de,(pixel_lines)
        take_edge top
        push    hl
        take_edge bottom
        pop     de
        or      a
        sbc     hl,de
        ret     c
        ret     z
        ld      b,h
        ld      c,l
        ex      de,hl
        ld      de,(right)
        call    pixel_address

.Lcharacter:                            ; HL = a row's last byte, BC = the rows left
        ld      de,0                    ; [3]
.Lrow:  di                              ; [1]
        ld      sp,hl                   ; [2]
        inc     sp                      ; [2] PUSH writes below SP
        jr      .                       ; [3]
        patched_byte .Lrun_entry
        .rept   ROW_WORDS
        push    de                      ; [4]
        .endr
        ld      sp,0                    ; [3]
        patched_word .Lstack
        nop                             ; [1] or EI
        patched_byte .Linterrupts
        dec     bc                      ; [2]
        ld      a,b                     ; [1]
        or      c                       ; [1]
        ret     z                       ; [2]
        ld      a,h                     ; [1]
        add     a,LINE_STRIDE >> 8      ; [2]
        ld      h,a                     ; [1]
        and     LINE_BITS               ; [2]
        jr      nz,.Lrow                ; [3]
        ld      de,(pixel_next_character)  ; [6]
        add     hl,de                   ; [3]
        jr      .Lcharacter             ; [3]

left:   .word   0
top:    .word   0
right:  .word   0
bottom: .word   0
