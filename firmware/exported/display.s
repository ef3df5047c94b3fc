; The screen and the two pages, for the library and for a scene's part.

        .include "cpc.inc"

        .equ    FRONT_PAGE, 0xc0        ; high byte
        .equ    PENS, 1 << (4 >> FILL_MODE)
        .equ    CRTC_REGISTERS, 14
        .equ    MODE_0_ROMS_OFF, 0x8c
        .equ    OPCODE_EI, 0xfb
        .global EXPORT_ORIGIN

        .text

; display_start: at the next VSYNC, set the screen's shape, mode and inks, and show the front page.
; Destroys:  AF, BC, E, HL
        public  display_start
        ld      hl,display_crtc
        call    load_crtc_at_vsync
        ld      bc,GATE_ARRAY + MODE_0_ROMS_OFF + FILL_MODE
        out     (c),c
        ld      hl,display_inks

; display_set_inks: In: HL = a hardware colour for each pen. Out: HL = the byte after them.
; Destroys:  AF, BC, E
        public  display_set_inks
        ld      e,PENS
        jp      inks_load

; display_leave: at the next VSYNC, give the CRTC the values that the ROM starts it with.
; Destroys:  AF, BC, E, HL
        public  display_leave
        ld      hl,usual_crtc
load_crtc_at_vsync:
        call    wait_for_next_vsync
        ld      a,CRTC_REGISTERS
        jp      crtc_load

; display_flip: at the next VSYNC, show the page that was drawn on, and turn to the other.
; Destroys:  AF, BC, E
        public  display_flip
        ld      a,(display_page)
        call    flip_to_page

; display_turn_page: draw on the back page after the front one, and on the front one after any other.
; Destroys:  AF
        public  display_turn_page
        ld      a,(display_page)
        cp      FRONT_PAGE
        ld      a,(display_back_page)
        jr      z,.Lturn
        public  display_turn_to_front
        ld      a,FRONT_PAGE
.Lturn: ld      (display_page),a
        ret

; interrupts_as_opcode: say whether interrupts are on. An NMOS Z80 says no if it takes one just then, so a no is
; checked.
; Out:       A = EI and carry if they are, NOP and no carry if not
        public  interrupts_as_opcode
        ld      a,i
        jp      pe,.Lon
        ld      a,i
        jp      pe,.Lon
        xor     a
        ret
.Lon:   ld      a,OPCODE_EI
        scf
        ret

        public  display_page            ; the high byte of the one that is drawn on
        .byte   FRONT_PAGE
usual_crtc:
        .byte   63, 40, 46, 0x8e, 38, 0, 25, 30, 0, 7, 0, 0, FRONT_PAGE >> 2, 0

; Settings, which the host writes.
        public  display_back_page
        .byte   0
        public  display_crtc
        .fill   16, 1, 0
        public  display_inks
        .fill   PENS, 1, 0
