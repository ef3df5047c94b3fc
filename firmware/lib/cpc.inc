; The CPC's ports and screen layout, and what every source needs to patch its own code.

        .equ    GATE_ARRAY, 0x7f00      ; also takes the RAM configuration
        .equ    CRTC_SELECT, 0xbc00
        .equ    PPI_PORT_B, 0xf500      ; bit 0 is VSYNC
        .equ    DISC_MOTOR, 0xfa7e      ; bit 0 runs both drives'

        .equ    SELECT_BORDER, 0x10
        .equ    SET_INK, 0x40
        .equ    MODE_1_ROMS_OFF, 0x8d
        .equ    MODE_2_ROMS_OFF, 0x8e
        .equ    BASE_RAM, 0xc0          ; RAM configuration 0
        .equ    BANK_WINDOW, 0x4000

; The standard screen of a scene: row y starts (y & 7) * LINE_STRIDE + (y >> 3) * ROW_BYTES into its page.
        .equ    ROW_BYTES, 64
        .equ    MOST_ROW_BYTES, 96      ; of any screen
        .equ    LINE_STRIDE, 0x800
        .equ    PAGE_BYTES, 0x4000

; With FOR_FILM a routine is assembled for the film player, which leaves interrupts on.
        .ifndef FOR_FILM
        .equ    FOR_FILM, 0
        .endif

        .macro  in_film instruction:vararg
        .if     FOR_FILM
        \instruction
        .endif
        .endm

; Carry = VSYNC.
        .macro  sample_vsync
        ld      a,PPI_PORT_B >> 8       ; [2]
        in      a,(0)                   ; [3]
        rra                             ; [1]
        .endm

; Each names the last byte or word of the instruction above it, for other code to write to.
        .macro  patched_byte name
        .equ    \name, . - 1
        .endm

        .macro  patched_word name
        .equ    \name, . - 2
        .endm

; A label that other sources use.
        .macro  public name
        .global \name
\name:
        .endm

        .macro  negate high, low        ; destroys AF
        xor     a                       ; [1]
        sub     \low                    ; [1]
        ld      \low,a                  ; [1]
        sbc     a,a                     ; [1]
        sub     \high                   ; [1]
        ld      \high,a                 ; [1]
        .endm
