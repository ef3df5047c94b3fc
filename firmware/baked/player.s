; The baked player: each frame is a list of commands that turn the frame two flips back into it.
; docs/firmware.md describes them.

        .include "cpc.inc"
        .include "player.inc"

        .equ    END_OF_FRAME, 0
        .equ    END_OF_LOOP, 1
        .equ    CODE, 2
        .equ    RUNS, 3
        .equ    TRIANGLES, 4
        .equ    ERASE, 5

        .text

        public  start
        call_with_new_stack player_start
        ld      a,BASE_RAM
        ld      hl,BANK_WINDOW
.Lnext_bank:
        ld      b,GATE_ARRAY >> 8
        out     (c),a
.Lnext_frame:
        ld      a,(hl)
        cp      BASE_RAM
        jr      c,frame_erase
        ld      hl,BANK_WINDOW
        jr      .Lnext_bank

; The simulator times each frame by these four labels.
        public  frame_erase
        push    hl
        call    player_turn_page
        pop     hl
        ld      a,(hl)
        cp      ERASE
        call    z,erase_old_frame
        public  frame_draw
        call    obey_commands
        push    af
        ld      a,(player_page)
        public  frame_wait
        call    flip_to_page
        public  frame_flipped
        call    player_hold_lone_page
        pop     af
        jr      z,.Lnext_frame
        ld      a,(baked_loop_ram)
        ld      hl,(baked_loop_address)
        jr      .Lnext_bank

erase_old_frame:
        .irp    register, c, b, e, d
        inc     hl
        ld      \register,(hl)
        .endr
        inc     hl
        push    hl
        ld      a,(player_page)
        ld      h,a
        call    erase_rectangle
        pop     hl
        ret

; obey_commands: up to the frame's end.
; In, out:   HL = the next command
; Out:       Z unless the loop ends too
obey_commands:
        call    flip_watch_beam
        ld      a,(hl)
        inc     hl
        or      a
        ret     z
        cp      CODE
        ret     c
        jr      z,.Lcode
        cp      TRIANGLES
        jr      c,.Lruns
        jr      z,.Ltriangles
        ld      b,GATE_ARRAY >> 8
        out     (c),a
        ld      hl,BANK_WINDOW
        jr      obey_commands
.Ltriangles:
        call    fill_triangles
        jr      obey_commands
.Lruns: call    find_target
        call    store_runs
        jr      obey_commands
.Lcode: call    find_target
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        push    hl
        pop     ix
        add     hl,bc
        push    hl
        ld      (.Lstack),sp
        ld      iy,.Lstored
        ld      h,d
        jp      (ix)
.Lstored:
        ld      sp,0
        patched_word .Lstack
        pop     hl
        jr      obey_commands

; D = the high byte of the address that the next byte names in the page.
find_target:
        ld      a,(player_page)
        add     a,(hl)
        inc     hl
        ld      d,a
        ret

; Where the loop starts, which the host writes.
        public  baked_loop_ram
        .byte   BASE_RAM
        public  baked_loop_address
        .word   BANK_WINDOW
