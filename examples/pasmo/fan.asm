; A program that draws with the library: a fan whose blade sweeps to and fro.
;
;   tribeam export library --org 0x2000 --mode 1 -o .
;   pasmo fan.asm fan.bin
;   tribeam run fan.bin --load 0x1000

        include "tribeam.inc"

STEP    equ 4

        org #1000

start:  di
        ld sp,start
        call tribeam_start

next:   ld hl,whole_fan
        call tribeam_erase
        ld hl,body
        call tribeam_fill
        ld hl,blade
        call tribeam_fill
        call tribeam_flip

        ld hl,(tip_x)
        ld de,(speed)
        add hl,de
        ld (tip_x),hl
        ld a,l
        cp 32
        jr z,turn
        cp 224
        jr nz,next
turn:   ld hl,0
        or a
        sbc hl,de
        ld (speed),hl
        jr next

speed:  dw STEP
whole_fan:
        dw 32, 48, 225, 209     ; left, top, right, bottom
body:   dw 32, 96, 224, 96, 128, 208
        db 2, 0                 ; two pens make a dither
blade:  dw 112, 208, 144, 208
tip_x:  dw 128, 48
        db 1, 1

        org tribeam_org
        incbin "tribeam.bin"
