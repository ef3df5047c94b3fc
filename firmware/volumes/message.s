; The message on the bottom row. The spare page keeps what it covers, so a picture is never spoilt.

        .include "volumes.inc"

        .equ    BRIEF_PAUSES, 150       ; 1.5 s

        .text

; tell: the text at HL will be shown until the next key.
; tell_briefly: the same, but it also goes away by itself.
        public  tell_briefly
        ld      a,BRIEF_PAUSES
        ld      (pauses_left),a
        public  tell
        ld      (message),hl
        ret

; key_under_message: A = the next key. The screen is left as it was.
        public  key_under_message
        ld      a,(message + 1)
        or      a
        jp      z,key_wait
        call    screen_to_spare
        ld      hl,(message)
        ld      a,MESSAGE_ROW
        call    print_row
        ld      hl,pauses_left
        ld      b,(hl)
        xor     a
        ld      (hl),a
        ld      (message + 1),a
        or      b
        jr      z,key_over_spare
.Lpause:
        push    bc
        call    system_pause
        call    key_poll
        pop     bc
        jr      nz,.Lrestore
        djnz    .Lpause
        call    spare_to_screen
        jp      key_wait

; key_over_spare: A = the next key. The spare page is then copied to the screen.
        public  key_over_spare
        call    key_wait
.Lrestore:
        jp      spare_to_screen

message:                                ; none if its high byte is 0
        .word   0
pauses_left:                            ; 0 if the message waits for a key
        .byte   0
