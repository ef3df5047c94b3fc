; The triangles player: erase, draw, flip, for ever. It follows Demoniak's triangle animation.
; docs/firmware.md describes the scene data.

        .include "cpc.inc"
        .include "fill_records.inc"
        .include "player.inc"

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

        public  start
        call_with_new_stack player_start

; The simulator times each frame by these four labels.
        .global frame_erase, frame_draw, frame_wait, frame_flipped
frame_erase:
        call    player_turn_page
        call    find_held_frame
        call    erase_old_frame
frame_draw:
        call    flip_watch_beam
        call    draw_next_frame
        ld      a,(player_page)
frame_wait:
        call    flip_to_page
frame_flipped:
        call    player_hold_lone_page
        jr      frame_erase

; Out: IY = what the page in H holds.
find_held_frame:
        ld      iy,held_by_8000
        bit     6,h
        ret     z
        ld      iy,held_by_c000
        ret

; erase_old_frame: leave the current page in pen 0.
; In:        H = its high byte, IY = what it holds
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
        ld      a,(player_page)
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

        public  player_erase_method     ; which the host writes
        .byte   ERASE_RECTANGLE

        .macro  holds_nothing
        .byte   BASE_RAM
        .word   blank_frame
        .fill   RECTANGLE_BYTES, 1, 0
        .endm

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
