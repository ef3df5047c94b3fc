; Overscan: diamonds over the whole tube, 96 bytes by 280 lines, from 32 KB.
; With bits 3 and 2 of R12 set, the address carries from one page into the next instead of wrapping. Starting at
; &0020 puts that carry between rows 20 and 21.

        .include "example.inc"

        .equ    LINE_BYTES, 96
        .equ    FIRST_PAGE_ROWS, 21
        .equ    ROWS, 35
        .equ    MIDDLE_LINE, 136

        .text
        set_up  whole_tube, 0, inks, 8
        ld      iy,-MIDDLE_LINE
        ld      hl,0x0020
        ld      c,FIRST_PAGE_ROWS
        call    draw_rows
        ld      hl,0x4000
        ld      c,ROWS - FIRST_PAGE_ROWS
        call    draw_rows
        jr      .

; In: HL = address, C = rows, IY = the first line, counted from the middle one. Moves IY on.
draw_rows:
        push    hl
.Lline: push    hl
        call    draw_line
        pop     hl
        inc     iy
        ld      a,h
        add     a,LINE_STRIDE >> 8
        ld      h,a
        and     0x38
        jr      nz,.Lline
        pop     hl
        ld      de,LINE_BYTES
        add     hl,de
        dec     c
        jr      nz,draw_rows
        ret

; A byte's ring is its distance from the middle, in bytes across and in fours of lines down.
draw_line:
        ld      a,iyh
        xor     iyl                     ; IYH is &FF above the middle
        srl     a
        srl     a
        add     a,LINE_BYTES / 2
        ld      e,a
        ld      d,rings >> 8
        ld      b,LINE_BYTES / 2
.Linwards:
        dec     e
        ld      a,(de)
        ld      (hl),a
        inc     hl
        djnz    .Linwards
        ld      b,LINE_BYTES / 2
.Loutwards:
        ld      a,(de)
        ld      (hl),a
        inc     hl
        inc     e
        djnz    .Loutwards
        ret

; R2 + R3's low half stays within R0, or type 2 would lose VSYNC.
whole_tube:
        crtc_table r1=(LINE_BYTES/2), r2=50, r3=0x8c, r6=ROWS, r7=35, r12=0x0c, r13=16
inks:   .byte   BLACK, BLUE, BRIGHT_BLUE, SKY_BLUE, PASTEL_CYAN, BRIGHT_YELLOW, ORANGE, BRIGHT_RED

        .balign 256
rings:  .rept   6
        .irp    both_pixels, 0xc0, 0x0c, 0xcc, 0x30, 0xf0, 0x3c, 0xfc   ; pens 1 to 7
        .byte   \both_pixels, \both_pixels
        .endr
        .endr
