; What the examples share: setting up, and following the beam by counting microseconds.

        .include "cpc.inc"

        .equ    CRTC_DATA, 0xbd00
        .equ    SET_MODE, 0x8c          ; with both ROMs off
        .equ    LINE_US, 64

; Hardware colour numbers.
        .equ    BLACK, 20
        .equ    BLUE, 4
        .equ    BRIGHT_BLUE, 21
        .equ    SKY_BLUE, 23
        .equ    PASTEL_CYAN, 27
        .equ    RED, 28
        .equ    BRIGHT_RED, 12
        .equ    ORANGE, 14
        .equ    BRIGHT_YELLOW, 10
        .equ    GREEN, 22
        .equ    BRIGHT_GREEN, 18
        .equ    PASTEL_GREEN, 25
        .equ    MAGENTA, 24
        .equ    PURPLE, 5
        .equ    PASTEL_MAGENTA, 15
        .equ    BRIGHT_WHITE, 11

; R0 to R13: the usual screen, but for what is given.
        .macro  crtc_table r1=40, r2=46, r3=0x8e, r4=38, r6=25, r7=30, r12=0x30, r13=0
        .byte   63, \r1, \r2, \r3, \r4, 0, \r6, \r7, 0, 7, 0, 0, \r12, \r13
        .endm

; Takes the machine over.
        .macro  set_up crtc, mode, inks, ink_count
        di
        ld      sp,0xc000
        set_mode \mode
        ld      hl,\crtc
        ld      a,14
        call    crtc_load
        ld      hl,\inks
        ld      e,\ink_count
        call    inks_load
        .endm

; Destroys BC. 7 us.
        .equ    SET_MODE_US, 7
        .macro  set_mode mode
        ld      bc,GATE_ARRAY + SET_MODE + \mode
        out     (c),c
        .endm

; Destroys BC. 14 us.
        .equ    SET_CRTC_US, 14
        .macro  set_crtc index, value
        ld      bc,CRTC_SELECT + \index
        out     (c),c
        ld      bc,CRTC_DATA + \value
        out     (c),c
        .endm

; Takes exactly that many microseconds, 9 or more. Destroys AF, DE.
        .macro  delay us
        ld      de,((\us) - 2) / 7      ; [3]
.Ldelay\@:
        dec     de                      ; [2]
        ld      a,d                     ; [1]
        or      e                       ; [1]
        jr      nz,.Ldelay\@            ; [3, 2 at the end]
        .fill   ((\us) - 2) % 7, 1, 0   ; [1] for each NOP
        .endm

; Ends that many lines after the next VSYNC rises, at C0=character or up to 8 us later. Destroys AF, DE.
        .macro  wait_after_vsync lines, character=0
        call    wait_for_next_vsync     ; returns at C0=7 to 15
        delay   ((\lines)*LINE_US+(\character)-7)
        .endm

; Writes large text on a screen of 80 bytes a line, with its top left at a byte of a row of 8 lines.
        .macro  put_text page, row, column, byte, text
        ld      hl,\page + \row * 80 + \column
        ld      de,.Ltext\@
        ld      c,\byte
        call    text_print
        jr      .Lprinted\@
.Ltext\@:
        .asciz  "\text"
.Lprinted\@:
        .endm

; Destroys BC, DE, HL.
        .macro  fill_page page, byte
        ld      hl,\page
        ld      de,\page + 1
        ld      bc,PAGE_BYTES - 1
        ld      (hl),\byte
        ldir
        .endm
