; The screen and the pages of a scene's player.

        .include "cpc.inc"
        .include "player.inc"

        .text

; player_start: set up the video, and clear the pages, each while the other is on show.
        public  player_start
        ld      bc,GATE_ARRAY + MODE_1_ROMS_OFF
        out     (c),c
        ld      hl,player_crtc
        ld      a,16
        call    crtc_load
        ld      hl,player_inks
        ld      e,4
        call    inks_load
        call    player_turn_page
        call    erase_page
        ld      a,(player_page_toggle)
        or      a
        ret     z
        ld      a,(player_page)
        call    flip_to_page
        patched_word player_first_flip  ; on a disc the host makes it player_turn_page, so that every flip is a frame's
        .global player_first_flip
        ld      h,FIRST_PAGE
        jp      erase_page

; player_turn_page: make the other page the one to draw on, if there are two.
; Out:       H = its high byte
; Destroys:  AF, L
        public  player_turn_page
        ld      a,(player_page_toggle)
        ld      hl,player_page
        xor     (hl)
        ld      (hl),a
        ld      h,a
        jp      fill_select_page

; player_hold_lone_page: after a flip, give a lone page one whole field on show.
; Destroys:  AF
        public  player_hold_lone_page
        ld      a,(player_page_toggle)
        or      a
        ret     nz
        jp      wait_for_next_vsync

        public  player_page
        .byte   FIRST_PAGE

; Settings, which the host writes before the start.
        public  player_crtc
        .byte   63, 32, 42, 0x8e, 38, 0, 32, 34, 0, 7, 0, 0, FIRST_PAGE >> 2, 0, 0, 0
        public  player_inks             ; hardware numbers of pens 0 to 3
        .byte   0x14, 0x15, 0x17, 0x0b
        public  player_page_toggle      ; 0x40 for two pages, 0 for one
        .byte   0x40
