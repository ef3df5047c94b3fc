; A demo of two parts: a scene from tribeam, and then stripes of its own.
;
;   tribeam export ../great_dodecahedron.obj --org 0x1100 -o .
;   pasmo two_parts.asm two_parts.bin
;   tribeam run two_parts.bin --load 0x1000

        include "great_dodecahedron.inc"

GATE_ARRAY      equ #7F00
BORDER          equ #10

        org #1000

start:  di
        ld sp,start
        ld a,#C3                ; JP
        ld (#38),a
        ld hl,handler
        ld (#39),hl
        im 1
        ei

demo:   call great_dodecahedron_start
turn:   call great_dodecahedron_frame
        jr z,turn
        call great_dodecahedron_leave

stripes:
        ld bc,GATE_ARRAY + BORDER
        out (c),c
        ld de,600               ; two seconds of interrupts
stripe: halt
        ld a,(ticks)
        and 7
        or #48
        out (c),a
        dec de
        ld a,d
        or e
        jr nz,stripe
        jr demo

; It goes on being called while the scene draws, so a tune could be played here.
handler:
        push hl
        ld hl,(ticks)
        inc hl
        ld (ticks),hl
        pop hl
        ei
        ret

ticks:  dw 0

        org great_dodecahedron_org
        incbin "great_dodecahedron.bin"
