; Taking over from a loader, for a program that is linked at 0 and was loaded at LOADED_AT. Link it last.

        .include "cpc.inc"

        .equ    LOADED_AT, 0x8000

        .text

; disc_start: move the program down over the system, and run it. Called at LOADED_AT + disc_start.
        .global disc_start
disc_start:
        di
        ld      bc,DISC_MOTOR           ; the system would stop it from a timer, which never runs again
        xor     a
        out     (c),a
        ld      bc,GATE_ARRAY + MODE_1_ROMS_OFF
        out     (c),c
        ld      hl,LOADED_AT
        ld      de,0
        ld      bc,disc_start
        ldir
        jp      start
