; A line of typed text.

        .include "cpc.inc"
        .include "keys.inc"

        .equ    LONGEST_LINE, 16

        .text

; read_line: echo what is typed at the print position, up to RETURN or the down key. DEL takes a character back.
; Out:       HL = the text, ending in 0, and B = its length; carry after ESC or the up key instead. A = the last key
; Destroys:  every other register but IX
        public  read_line
        xor     a
        ld      (length),a
.Lkey:  ld      a,'_'
        call    show_in_place
        call    key_wait
        ld      c,a
        ld      a,' '
        call    show_in_place
        ld      a,(length)
        ld      b,a
        ld      e,a
        ld      d,0
        ld      hl,text
        add     hl,de
        ld      (hl),d
        ld      a,c
        cp      ' '
        jr      nc,.Ltyped
        ld      hl,text
        cp      KEY_RETURN
        ret     z
        cp      KEY_DOWN
        ret     z
        cp      KEY_UP
        scf
        ret     z
        cp      KEY_ESC
        scf
        ret     z
        cp      KEY_DEL
        jr      nz,.Lkey
        dec     b
        jp      m,.Lkey
        ld      hl,print_place
        dec     (hl)
        jr      .Lnew_length
.Ltyped:
        ld      a,b
        cp      LONGEST_LINE
        jr      z,.Lkey
        ld      (hl),c
        ld      a,c
        call    print_character
        inc     b
.Lnew_length:
        ld      a,b
        ld      (length),a
        jr      .Lkey

show_in_place:
        call    print_character
        ld      hl,print_place
        dec     (hl)
        ret

        .bss
length: .skip   1
text:   .skip   LONGEST_LINE + 1
