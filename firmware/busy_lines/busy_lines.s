; The benchmark's hard case for the simulator: two inks and two CRTC registers change on every line, and a tune plays.
; Only the few lines of each field that the tune's step takes have no such writes. The host puts the tune in its banks.

        .include "example.inc"

        .equ    SCREEN, 0xc000

; One line of 64 us, with eight writes to the video chips. L counts lines. Carry = VSYNC.
        .macro  busy_line
        ld      bc,GATE_ARRAY + 1       ; [3]
        out     (c),c                   ; [4]
        ld      a,(hl)                  ; [2]
        out     (c),a                   ; [4]
        ld      c,SELECT_BORDER         ; [2]
        out     (c),c                   ; [4]
        xor     0x0f                    ; [2]
        out     (c),a                   ; [4]
        ld      bc,CRTC_SELECT + 13     ; [3]
        out     (c),c                   ; [4]
        inc     b                       ; [1]
        out     (c),l                   ; [4]
        ld      bc,CRTC_SELECT + 2      ; [3]
        out     (c),c                   ; [4]
        inc     b                       ; [1]
        inc     h                       ; [1]
        ld      a,(hl)                  ; [2]
        dec     h                       ; [1]
        out     (c),a                   ; [4]
        inc     l                       ; [1]
        nop                             ; [1]
        sample_vsync                    ; [6]
        .endm

        .text
        set_up  usual_screen, 1, first_inks, 4
        ld      hl,SCREEN
fill:   ld      (hl),l
        inc     hl
        ld      a,h
        or      a
        jr      nz,fill
        call    music_start
        ld      hl,line_inks

next_field:
        push    hl
        call    music_step
        pop     hl
in_vsync:
        busy_line
        jr      c,in_vsync              ; [3]
after_vsync:
        busy_line
        jr      nc,after_vsync          ; [3]
        jr      next_field

usual_screen:
        crtc_table
first_inks:
        .byte   BLACK, BLUE, RED, BRIGHT_WHITE

        .balign 256
line_inks:
        .rept   256
        .byte   SET_INK + ((. - line_inks) & 0x1f)
        .endr
; R2, which sways the picture.
        .rept   16
        .fill   8, 1, 46
        .fill   8, 1, 47
        .endr
