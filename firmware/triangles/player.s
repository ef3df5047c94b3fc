; The triangles player: erase, draw, flip, for ever. It follows Demoniak's triangle animation.
; docs/firmware.md describes the scene data.

        .include "cpc.inc"
        .include "fill_records.inc"

        .equ    STACK_TOP, 0x4000
        .equ    FIRST_PAGE, 0xc0        ; high byte; frame 0 is drawn here

; The byte after each list of triangles: one of these, or the RAM configuration in which the frame goes on.
        .equ    LINK_NEXT_FRAME, 0
        .equ    LINK_FIRST_FRAME, 1

        .equ    ERASE_RECTANGLE, 0
        .equ    ERASE_TRIANGLES, 1
        .equ    ERASE_SCREEN, 2

; What a page holds, for erasing it later.
        .equ    HELD_RAM, 0             ; the frame's RAM configuration
        .equ    HELD_FRAME, 1           ; and address
        .equ    HELD_RECTANGLE, 3       ; C, B, E and D for erase_rectangle
        .equ    RECTANGLE_BYTES, 4

        .text

        .global start
start:  di
        ld      sp,STACK_TOP
        ld      bc,GATE_ARRAY + MODE_1_ROMS_OFF
        out     (c),c
        ld      hl,player_crtc
        ld      a,16
        call    crtc_load
        ld      hl,player_inks
        ld      e,4
        call    inks_load

        ; With two pages, each is cleared while the other is on show.
        call    turn_page
        call    erase_page
        ld      a,(player_page_toggle)
        or      a
        jr      z,frame_erase
        ld      a,(current_page)
        call    flip_to_page
        ld      h,FIRST_PAGE
        call    erase_page

; The simulator times each frame by these four labels.
        .global frame_erase, frame_draw, frame_wait, frame_flipped
frame_erase:
        call    turn_page
        call    erase_old_frame
frame_draw:
        call    flip_watch_beam
        call    draw_next_frame
        ld      a,(current_page)
frame_wait:
        call    flip_to_page
frame_flipped:
        ld      a,(player_page_toggle)
        or      a
        call    z,wait_for_next_vsync   ; a lone page gets one whole field on show
        jr      frame_erase

; turn_page: make the other page current, if there are two.
; Out:       H = the page's high byte, IY = what it holds
turn_page:
        ld      a,(player_page_toggle)
        ld      hl,current_page
        xor     (hl)
        ld      (hl),a
        ld      h,a
        call    fill_select_page
        ; falls through

; Out: IY = what the page in H holds.
find_held_frame:
        ld      iy,held_by_8000
        bit     6,h
        ret     z
        ld      iy,held_by_c000
        ret

; erase_old_frame: leave the current page in pen 0.
; In:        H and IY from turn_page
erase_old_frame:
        ld      a,(player_erase_method)
        cp      ERASE_TRIANGLES
        jr      z,.Lby_triangles
        jp      nc,erase_page_slowly
        ld      c,(iy+HELD_RECTANGLE)
        ld      b,(iy+HELD_RECTANGLE+1)
        ld      e,(iy+HELD_RECTANGLE+2)
        ld      d,(iy+HELD_RECTANGLE+3)
        jp      erase_rectangle
.Lby_triangles:
        ld      a,(iy+HELD_RAM)
        ld      l,(iy+HELD_FRAME)
        ld      h,(iy+HELD_FRAME+1)
        ld      de,unfill_triangles
        ; falls through

; play_frame: pass each of a frame's lists to a filler.
; In:        A = RAM configuration, HL = frame, DE = fill_triangles or unfill_triangles
; Out:       A = the last link, HL = the frame's rectangle, current_ram = their RAM configuration
; Destroys:  every other register
; Patches:   .Lfiller
play_frame:
        ld      (.Lfiller),de
.Lnext_bank:
        ld      (current_ram),a
        ld      b,GATE_ARRAY >> 8
        out     (c),a
        call    fill_triangles
        patched_word .Lfiller
        ld      a,(hl)
        inc     hl
        cp      BASE_RAM
        ret     c
        ld      hl,BANK_WINDOW
        jr      .Lnext_bank

; draw_next_frame: draw on the current page, note what it now holds, and move on a frame.
; Destroys:  every register
draw_next_frame:
        ld      a,(current_page)
        ld      h,a
        call    find_held_frame
        push    iy
        ld      a,(next_ram)
        ld      hl,(next_frame)
        ld      (iy+HELD_RAM),a
        ld      (iy+HELD_FRAME),l
        ld      (iy+HELD_FRAME+1),h
        ld      de,fill_triangles
        call    play_frame

        ex      (sp),hl
        ld      de,HELD_RECTANGLE
        add     hl,de
        ex      de,hl
        pop     hl
        ld      bc,RECTANGLE_BYTES
        ldir

        cp      LINK_FIRST_FRAME
        ld      a,(current_ram)
        jr      nz,.Lmove_on
        ld      a,BASE_RAM
        ld      hl,BANK_WINDOW
.Lmove_on:
        ld      (next_ram),a
        ld      (next_frame),hl
        ret

; Settings, which the host writes before the start.
        .global player_crtc, player_inks, player_erase_method, player_page_toggle
player_crtc:
        .byte   63, 32, 42, 0x8e, 38, 0, 32, 34, 0, 7, 0, 0, FIRST_PAGE >> 2, 0, 0, 0
player_inks:                            ; hardware numbers of pens 0 to 3
        .byte   0x14, 0x15, 0x17, 0x0b
player_erase_method:
        .byte   ERASE_RECTANGLE
player_page_toggle:                     ; 0x40 for two pages, 0 for one
        .byte   0x40

        .macro  holds_nothing
        .byte   BASE_RAM
        .word   blank_frame
        .fill   RECTANGLE_BYTES, 1, 0
        .endm

current_page:
        .byte   FIRST_PAGE
current_ram:
        .byte   BASE_RAM
next_ram:
        .byte   BASE_RAM
next_frame:
        .word   BANK_WINDOW
held_by_8000:
        holds_nothing
held_by_c000:
        holds_nothing
blank_frame:
        .byte   FILL_END, LINK_NEXT_FRAME
