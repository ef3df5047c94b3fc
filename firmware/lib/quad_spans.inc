; Painting the lines between a facet's bounds, for quad.s. Each line of a character has its own page of code,
; which knows that line's part of the address and of the pattern.

        .equ    MOST_BETWEEN, SCREEN_COLUMNS - 1

; SP = the line's bounds, IX = its character row's first byte, IY = the pattern.
        .macro  line_painter line, next
.Lline\line:
        pop     de                      ; [3] left
        pop     bc                      ; [3] right
        ld      a,d                     ; [1]
        scf                             ; [1]
        sbc     a,b                     ; [1] -1 - the columns from one to the other
        jp      nc,.Lcrossed\line         ; [3]
        add     a,a                     ; [1]
        add     a,.Lone_byte\line - .Lline\line + 2  ; [2]
        ld      (.Lentry\line),a        ; [4]
        ld      h,pixels_before >> 8    ; [2]
        ld      l,e                     ; [1]
        ld      e,(hl)                  ; [2]
        ld      l,c                     ; [1]
        ld      c,(hl)                  ; [2]
        ld      a,d                     ; [1]
        add     a,ixl                   ; [2]
        ld      l,a                     ; [1]
        ld      a,ixh                   ; [2]
        adc     a,\line * (LINE_STRIDE >> 8)  ; [2]
        ld      h,a                     ; [1]
        ld      d,(iy+\line % 4)        ; [5]
        ld      b,(hl)                  ; [2]
        ld      a,b                     ; [1]
        xor     d                       ; [1]
        and     e                       ; [1]
        xor     d                       ; [1]
        ld      (hl),a                  ; [2]
        jp      .Lline\line             ; [3]
        .equ    .Lentry\line, . - 2
        .rept   MOST_BETWEEN
        inc     hl                      ; [2]
        ld      (hl),d                  ; [2]
        .endr
        jr      .Llast_byte\line        ; [3]
.Lone_byte\line:
        ld      a,e                     ; the pixels between the bounds, whichever is first
        xor     c
        ld      c,a
        ld      a,d
        jr      .Lmerge\line
.Llast_byte\line:
        ld      a,d                     ; [1]
        inc     hl                      ; [2]
        ld      b,(hl)                  ; [2]
.Lmerge\line:
        xor     b                       ; [1]
        and     c                       ; [1]
        xor     b                       ; [1]
        ld      (hl),a                  ; [2]
        jp      \next                   ; [3]
.Lcrossed\line:
        inc     d
        jp      z,.Lpainted
        dec     d                       ; rounding has turned a sliver over, and only it can close that gap
        push    de
        push    bc
        jp      .Lline\line
        .org    .Lline\line + 256
        .endm

        .section .pages,"x"
painters:
        line_painter 0, .Lline1
        line_painter 1, .Lline2
        line_painter 2, .Lline3
        line_painter 3, .Lline4
        line_painter 4, .Lline5
        line_painter 5, .Lline6
        line_painter 6, .Lline7
        line_painter 7, .Lnext_row

; By the low byte of a bound.
pixels_before:
        .irp    mask, 0x00, 0x80, 0xc0, 0xe0, 0xf0, 0xf8, 0xfc, 0xfe
        .fill   32, 1, \mask
        .endr

        .text

; paint_lines: from top_line to bottom_line, at level A.
paint_lines:
        add     a,a
        add     a,a
        ld      e,a
        ld      d,0
        ld      iy,patterns
        add     iy,de
        ld      hl,(top_line)
        ld      a,l
        cp      h
        ret     nc
        ld      c,l
        ld      l,h
        call    .Lbounds_of
        inc     hl
        ld      (hl),NO_MORE_LINES
        inc     hl
        inc     hl
        ld      (hl),0                  ; the mark is only seen if the right column is smaller
        ld      a,c
        and     0xf8
        call    line_address
        push    hl
        pop     ix
        ld      l,c
        call    .Lbounds_of
        ld      (.Lstack_of_painter),sp
        ld      sp,hl
        ld      a,c
        and     7
        add     a,painters >> 8
        ld      h,a
        ld      l,0
        jp      (hl)
.Lnext_row:
        ld      de,SCREEN_COLUMNS
        add     ix,de
        jp      .Lline0
.Lpainted:
        ld      sp,0
        patched_word .Lstack_of_painter
        ret

.Lbounds_of:
        ld      h,0
        add     hl,hl
        add     hl,hl
        ld      de,bounds
        add     hl,de
        ret

; Bayer's ordered dither. Its 8x8 cell repeats every four pixels at these levels.
        .macro  pattern_line a, b, c, d
        .byte   (level > \a) & 0x88 | ((level > \b) & 0x44) | ((level > \c) & 0x22) | ((level > \d) & 0x11)
        .endm

patterns:
        .set    level, 0
        .rept   17
        pattern_line 0, 8, 2, 10
        pattern_line 12, 4, 14, 6
        pattern_line 3, 11, 1, 9
        pattern_line 15, 7, 13, 5
        .set    level, level + 1
        .endr
