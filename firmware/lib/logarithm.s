; Logarithms to base 2, with 10 bits after the point. They turn quotients and square roots into sums.

        .include "cpc.inc"

; Sets `log` for a whole number under 65536, a bit for each squaring.
        .macro  find_log number
        .set    log, 0
        .rept   15
        .if     (\number) >> (log + 1)
        .set    log, log + 1
        .endif
        .endr
        .set    mantissa, (\number) << (28 - log)
        .rept   11
        .set    mantissa, mantissa * mantissa >> 28
        .set    log, 2 * log + (mantissa >> 29)
        .set    mantissa, mantissa >> (mantissa >> 29)
        .endr
        .set    log, (log + 1) >> 1
        .endm

        .text

; logarithm: HL = log2(DEHL), within 3.5/1024; 0 for 0.
; Destroys:  AF, BC, DE
; Time:      at most 135 us, excluding the call
        public  logarithm
        ld      b,32                    ; the bit above the one that leads D
.Lbytes:
        ld      a,d
        or      a
        jr      nz,.Lleading_byte
        ld      d,e
        ld      e,h
        ld      h,l
        ld      l,a
        ld      a,b
        sub     8
        ld      b,a
        jr      nz,.Lbytes
        ret
.Lleading_byte:
        ex      de,hl
.Lbits: dec     b
        add     hl,hl
        jr      nc,.Lbits
        ld      l,h
        ld      h,mantissa_logs >> 8
        ld      a,b
        add     a,a
        add     a,a
        inc     h
        add     a,(hl)
        dec     h
        ld      l,(hl)
        ld      h,a
        ret

; Words, to the last bit: the logarithms of 1 to 32.
        public  small_logarithms
        .set    n, 1
        .rept   32
        find_log n
        .word   log
        .set    n, n + 1
        .endr

; For the middle of each 256th from 1 to 2.
        .section .pages,"x"
mantissa_logs:
        .irp    shift, 0, 8
        .set    n, 0
        .rept   256
        find_log (513+2*n)
        .byte   (log - 9 * 1024) >> \shift & 0xff
        .set    n, n + 1
        .endr
        .endr
