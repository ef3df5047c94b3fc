; Reading decimal numbers.

        .include "cpc.inc"

        .equ    MOST_BEFORE_A_DIGIT, 999

        .text

; parse_decimal: read "-12.5", "+3" or "0,25", with any spaces round it.
; In:        HL = text ending in 0
; Out:       DE = the whole part, HL = the fraction in 65536ths, as one signed number; or carry if it is no
;            number, or not under 10,000 in size
; Destroys:  AF, BC, IY
        public  parse_decimal
        push    hl
        pop     iy
        call    skip_spaces
        cp      '-'
        jr      nz,.Lnot_negative
        inc     iy
        call    .Lunsigned
        ret     c
        call    negate_long
        or      a
        ret
.Lnot_negative:
        cp      '+'
        jr      nz,.Lunsigned
        inc     iy
.Lunsigned:
        call    is_point
        ld      a,(iy+0)
        jr      nz,.Lfirst_digit
        ld      a,(iy+1)
.Lfirst_digit:
        call    digit_value
        ret     c
        ld      hl,0
.Lwhole:
        call    take_digit
        jr      c,.Lpoint
        ex      de,hl
        ld      hl,MOST_BEFORE_A_DIGIT
        sbc     hl,de
        ret     c
        ld      h,d
        ld      l,e
        add     hl,hl
        add     hl,hl
        add     hl,de
        add     hl,hl
        ld      e,a
        ld      d,0
        add     hl,de
        jr      .Lwhole
.Lpoint:
        push    hl
        ld      hl,0
        call    is_point
        jr      nz,.Lend
        inc     iy
        call    read_fraction
.Lend:  pop     de
        call    skip_spaces
        add     a,0xff                  ; carry unless the text has ended
        ret

; HL = (this digit + the fraction after it) / 10, or as it was if there is no digit.
read_fraction:
        call    take_digit
        ret     c
        push    af
        call    read_fraction
        pop     af
        ld      e,a
        ld      d,0
        ld      bc,10
        jp      divide

skip_spaces:
        ld      a,(iy+0)
        cp      ' '
        ret     nz
        inc     iy
        jr      skip_spaces

is_point:
        ld      a,(iy+0)
        cp      '.'
        ret     z
        cp      ','
        ret

; A = the digit at IY, which moves on; or carry.
take_digit:
        ld      a,(iy+0)
        call    digit_value
        ret     c
        inc     iy
        ret

digit_value:
        sub     '0'
        cp      10
        ccf
        ret
