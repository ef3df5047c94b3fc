; A raster bar that starts two NOPs late, on purpose. docs/debugging.md finds the fault and mends it.
;
;   pasmo -d late_bar.asm late_bar.bin > late_bar.lst
;   tribeam run late_bar.bin --load 0x8000 --listing late_bar.lst

GATE_ARRAY      equ #7F00
PPI_B           equ #F5
EI_RET          equ #C9FB

        org #8000

start:  di
        ld sp,start
        ld hl,EI_RET            ; a handler that only returns
        ld (#38),hl
        im 1
        ld bc,GATE_ARRAY
        out (c),c               ; select pen 0
        ei

again:  ld b,PPI_B
vsync:  in a,(c)
        rra
        jr nc,vsync
        halt                    ; interrupts are 52 lines apart
        halt
        halt
        halt

        ld b,GATE_ARRAY / 256
        ld hl,colours
        ld e,colours_end - colours
settle: ld d,11                 ; to the next line's left border
pause:  dec d
        jr nz,pause
        inc hl
        dec hl

bar:    ld a,(hl)               ; 64 NOPs a line
        out (c),a
        inc hl
        ld d,12
line:   dec d
        jr nz,line
        nop
        nop
        nop
        dec e
        jr nz,bar
        jr again

colours:
        rept 2
        db #5C, #5C, #4C, #5C, #4C, #4C, #4E, #4C, #4E, #4E, #4A, #4E, #4A, #4A, #4B, #4A
        endm
        db #44
colours_end:
