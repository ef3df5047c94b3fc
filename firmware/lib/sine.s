; Sines, from a quarter wave with straight lines between its points. A whole turn is 65536.

        .include "cpc.inc"

        .text

; cosine, sine: HL = that of the angle HL, as a fraction (maths.s), within 1/16384.
; Destroys:  AF, BC, DE
; Time:      at most 205 us, excluding the call
        public  cosine
        ld      a,h
        add     a,0x40
        ld      h,a
        public  sine
        bit     7,h
        jr      z,.Lfirst_half
        res     7,h
        call    .Lfirst_half
        negate  h, l
        ret
.Lfirst_half:
        bit     6,h
        jr      z,.Lfirst_quarter
        ex      de,hl
        ld      hl,0x8000
        or      a
        sbc     hl,de
.Lfirst_quarter:
        xor     a
        .rept   2
        add     hl,hl
        rla
        .endr
        ld      c,l                     ; how far past the point, in 256ths
        ld      l,h
        ld      h,a
        add     hl,hl
        ld      de,quarter_wave
        add     hl,de
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        push    de
        ld      a,(hl)
        sub     e
        ld      e,a                     ; the rise to the next point is under 256
        ld      d,0
        ld      b,d
        call    multiply_small
        rl      l
        ld      e,h
        pop     hl
        adc     hl,de
        ret

; The assembler sums the series, with 30 bits after the point.
quarter_wave:
        .set    point, 0
        .rept   258
        .set    angle, 1686629713 * point / 256
        .set    term, angle
        .set    sum, angle
        .irp    power, 3, 5, 7, 9, 11
        .set    term, -(term * angle / (1 << 30) * angle / (1 << 30)) / (\power * (\power - 1))
        .set    sum, sum + term
        .endr
        .word   (sum + 0x8000) >> 16
        .set    point, point + 1
        .endr
