; What the sources of the film player share. docs/film-player.md has the whole picture.

        .include "cpc.inc"

; What the next step of the clock is asked to do. It clears the request when it has.
        .equ    FLIP, 1
        .equ    NEW_INKS_BIT, 1
        .equ    NEW_PART_BIT, 2

        .equ    START_ADDRESS_HIGH, 12  ; of the CRTC
        .equ    PENS, 16
        .equ    FADE_FIELDS, 24         ; six shades of four fields

; Reads the next bytes of a command, from HL.
        .macro  take registers:vararg
        .irp    register, \registers
        ld      \register,(hl)
        inc     hl
        .endr
        .endm
