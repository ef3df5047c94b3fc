; A scene as a part of someone else's program. docs/library.md describes its calls.
;
; It draws with the film player's filler and eraser. Each call goes through relay.s, which lends them the registers.

        .include "cpc.inc"

; A frame is a list of these, as in sim/scene/exported/part.cpp. From BASE_RAM up, a command is the RAM configuration in
; which the list goes on.
        .equ    END_OF_FRAME, 0
        .equ    END_OF_LOOP, 1
        .equ    ERASE, 2                ; and a rectangle, as a film has it
        .equ    FILL, 3                 ; and records
        .equ    FLIP, 4
        .equ    INKS, 5                 ; and a hardware colour for each pen

        .equ    FRONT_PAGE, 0xc0

        .section .front,"x"

; In the order of part_calls in sim/scene/exported/part.cpp.
        .irp    routine, start, play_frame, leave
        jp      .Lcall_\routine
        .endr
        .irp    routine, start, play_frame, leave
.Lcall_\routine:
        ld      hl,\routine
        jp      relay_call
        .endr

start:  call    display_turn_to_front
        call    clear_page
        call    display_turn_page
        call    clear_page
        call    display_start
rewind: ld      hl,0
        patched_word part_first_frame   ; which the host writes
        .global part_first_frame
        ld      (.Lnext_frame),hl
        ld      a,BASE_RAM
        jp      relay_select_ram

leave:  call    display_turn_to_front
        call    clear_page
        jp      display_leave

; The rows of the standard screen cover a whole page.
clear_page:
        ld      a,(display_page)
        ld      h,a
        ld      l,ROW_BYTES - 1
        ld      bc,(ROW_BYTES / 2) * 256 + ROW_BYTES
        ld      e,255
        jp      erase_rectangle

; Out: A = 1 if it was the loop's last frame, or else 0
play_frame:
        ld      a,(display_page)
        cp      FRONT_PAGE
        ccf
        sbc     a,a                     ; the filler takes the back page for &8000, wherever it is
        call    fill_select_page
        ld      hl,0
        patched_word .Lnext_frame
.Lcommand:
        ld      a,(hl)
        inc     hl
        cp      ERASE
        jr      c,.Lend
        call    obey
        jr      .Lcommand
.Lend:  ld      (.Lnext_frame),hl
        cp      END_OF_FRAME
        ret     z
        call    rewind
        ld      a,END_OF_LOOP
        ret

; In: A = a command, Z if it is ERASE. In and out: HL = the next byte of the list.
obey:   jr      z,.Lerase
        cp      FLIP
        jp      c,fill_triangles
        jp      z,display_flip
        cp      INKS
        jp      z,display_set_inks
        ld      hl,BANK_WINDOW
        jp      relay_select_ram

.Lerase:
        .irp    register, c, b, e, d
        ld      \register,(hl)
        inc     hl
        .endr
        ld      a,(display_page)
        add     a,(hl)
        inc     hl
        push    hl
        ld      h,a
        ld      l,d
        call    erase_rectangle
        pop     hl
        ret
