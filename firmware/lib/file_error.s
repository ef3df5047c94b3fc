; Saying why a file could not be loaded, with message.s.

        .include "cpc.inc"
        .include "disc.inc"

        .text

; file_error_show: show a message for the error in A, which files_mount, file_open or file_read gave.
; Destroys:  AF, BC, DE, HL
        public  file_error_show
        push    af
        ld      hl,cannot_load
        call    message_show
        ld      hl,file_name
        ld      b,8
        call    print_letters
        ld      a,'.'
        call    message_character
        ld      b,3
        call    print_letters
        pop     af
        ld      hl,not_ready
        dec     a
        jr      z,.Lreason
        ld      hl,missing
        dec     a
        jr      z,.Lreason
        ld      hl,damaged
        dec     a
        jr      z,.Lreason

        ld      hl,bad_track
        call    message_print
        ld      a,(fdc_cylinder)
        ld      b,a
        inc     b
        ld      a,0x99
.Lto_decimal:
        add     a,1
        daa
        djnz    .Lto_decimal
        call    print_digits
        call    message_print
        ld      a,(fdc_result + RESULT_SECTOR)
print_digits:
        push    af
        .rept   4
        rrca
        .endr
        call    .Ldigit
        pop     af
.Ldigit:
        and     0x0f
        cp      10
        sbc     a,0x69                  ; DAA then gives '0' to '9' or 'A' to 'F'
        daa
        jp      message_character
.Lreason:
        jp      message_print

; B of them from HL on, without the padding.
print_letters:
        push    bc
        ld      a,(hl)
        inc     hl
        cp      ' '
        call    nz,message_character
        pop     bc
        djnz    print_letters
        ret

cannot_load:
        .asciz  "Cannot load "
not_ready:
        .asciz  ":\nno disc in the drive"
missing:
        .asciz  ":\nnot on this disc"
damaged:
        .asciz  ":\nthe file is damaged"
bad_track:
        .asciz  ":\nread error on track "
        .asciz  ", sector "
