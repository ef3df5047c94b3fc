; Fixed-point arithmetic. A "fraction" is signed, with 14 bits after the point: 1 is 16384.

        .include "cpc.inc"

; AHL = A * DE, both unsigned. At most 87 us.
        .macro  multiply_byte
        ld      hl,0                    ; [3]
        add     a,a                     ; [1]
        jr      nc,. + 4                ; [3, 2]
        ld      h,d                     ; [1]
        ld      l,e                     ; [1]
        .rept   7
        add     hl,hl                   ; [3]
        rla                             ; [1]
        jr      nc,. + 5                ; [3, 2]
        add     hl,de                   ; [3]
        adc     a,0                     ; [2]
        .endr
        .endm

        .text

; multiply_small: multiply by a number near 0.
; In:        BC, DE, both signed
; Out:       AHL = the product's low 24 bits
; Destroys:  F, BC
; Time:      at most 101 us for BC from 0 to 255, and 14 more for each 256 beyond that, excluding the call
        public  multiply_small
        ld      a,c
        multiply_byte
        bit     7,d
        jr      z,.Lhigh_byte
        sub     c
.Lhigh_byte:
        inc     b
        dec     b
        ret     z
        ld      c,a
        jp      m,.Ltake_away
.Ladd:  ld      a,h
        add     a,e
        ld      h,a
        ld      a,c
        adc     a,d
        ld      c,a
        djnz    .Ladd
        ret
.Ltake_away:
        ld      a,h
        sub     e
        ld      h,a
        ld      a,c
        sbc     a,d
        ld      c,a
        inc     b
        jr      nz,.Ltake_away
        ret

; multiply: DEHL = BC * DE, all signed.
; Destroys:  AF, BC
; Time:      at most 240 us, excluding the call
        public  multiply
        ld      a,c
        multiply_byte
        push    hl
        push    af
        ld      a,b
        multiply_byte
        push    hl
        ld      l,h
        ld      h,a
        bit     7,b                     ; read as unsigned, a negative factor is 65536 too large
        jr      z,.Lsecond_sign
        or      a
        sbc     hl,de
.Lsecond_sign:
        bit     7,d
        jr      z,.Lsum
        or      a
        sbc     hl,bc
.Lsum:  pop     de
        pop     af
        ex      (sp),hl
        ld      c,a
        ld      a,h
        add     a,e
        ld      h,a
        pop     de
        ld      a,e
        adc     a,c
        ld      e,a
        ret     nc
        inc     d
        ret

; multiply_fraction: HL = BC * DE / 16384, rounded; all signed.
; Destroys:  AF, BC, DE
; Time:      at most 265 us, excluding the call
        public  multiply_fraction
        call    multiply
        ld      a,h
        ex      de,hl
        .rept   2
        add     a,a
        adc     hl,hl
        .endr
        add     a,a
        ret     nc
        inc     hl
        ret

; square: DEHL = HL * HL, for a signed HL. Its bytes' product is 2hl = h^2 + l^2 - (h - l)^2.
; Destroys:  AF, BC
; Time:      at most 75 us, excluding the call
        public  square
        bit     7,h
        jr      z,.Lpositive
        negate  h, l
.Lpositive:
        ld      a,h
        sub     l
        jr      nc,.Ldifference
        neg
.Ldifference:
        ld      e,h
        ld      h,squares >> 8
        ld      c,(hl)
        inc     h
        ld      b,(hl)                  ; BC = l^2
        ld      l,e
        ld      d,(hl)
        dec     h
        ld      e,(hl)                  ; DE = h^2
        ld      l,a
        ld      a,c
        sub     (hl)
        inc     h
        ld      h,(hl)
        ld      l,a
        ld      a,b
        sbc     a,h
        ld      h,a
        add     hl,de                   ; HL = 2hl
        ld      a,b
        add     a,l
        ld      b,a
        ld      a,e
        adc     a,h
        ld      e,a
        ld      h,b
        ld      l,c
        ret     nc
        inc     d
        ret

; divide: DEHL = DEHL / BC, unsigned and rounded down.
; In:        BC = 1 to 32767
; Out:       BC = the remainder
; Destroys:  AF
; Time:      at most 1,100 us, excluding the call
        public  divide
        push    bc
        exx
        ex      (sp),hl
        push    de
        ex      de,hl
        ld      hl,0
        exx
        ld      b,32
.Lbit:  add     hl,hl
        rl      e
        rl      d
        exx
        adc     hl,hl
        sbc     hl,de
        jr      nc,.Lgoes
        add     hl,de
.Lgoes: exx
        jr      c,.Lnext_bit
        inc     l
.Lnext_bit:
        djnz    .Lbit
        exx
        pop     de
        ex      (sp),hl
        exx
        pop     bc
        ret

; negate_long: DEHL = -DEHL.
; Destroys:  AF
        public  negate_long
        negate  h, l
        or      l                       ; the low word borrows unless it is 0
        add     a,0xff
        ld      a,0
        sbc     a,e
        ld      e,a
        sbc     a,a
        sub     d
        ld      d,a
        ret

        .section .pages,"x"
squares:
        .irp    shift, 0, 8
        .set    n, 0
        .rept   256
        .byte   n * n >> \shift & 0xff
        .set    n, n + 1
        .endr
        .endr
