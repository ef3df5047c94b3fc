; The film player's commands for drawing. A film is one stream of commands, which docs/film-player.md lists.
;
; Each is entered with HL at the byte after its number, and goes on to next_command with HL at the next one.

        .include "film.inc"

        .text

        public  start
        di
        ld      sp,film_stack_top
        im      1
        ld      bc,GATE_ARRAY + MODE_1_ROMS_OFF
        out     (c),c
        ld      hl,film_first_screen
        ld      a,8
        call    crtc_load
        public  film_start_music        ; the host makes these three bytes a call
        .fill   3, 1, 0
        call    clock_start_interrupts
        ld      hl,film_first_command

; A place is a RAM configuration and an address.
        public  go_to
        take    a, e, d
        ex      de,hl
.Lselect:
        call    select_ram
        public  next_command
        ld      a,(hl)                  ; [2]
        inc     hl                      ; [2]
        cp      BASE_RAM                ; [2]
        jr      nc,.Lnext_bank          ; [2]
        ld      (.Lcommand),a           ; [4]
        jr      .                       ; [3]
        patched_byte .Lcommand
        jp      frame_erase
        jp      frame_draw
        jp      show_frame
        jp      run_code
        jp      store_some_runs
        jp      fill_here
        jp      fill_again
        jp      unfill
        jp      erase
        jp      erase_slowly
        jp      restore
        jp      set_bytes
        jp      go_to
        jp      pause
        jp      load
        jp      start_disc
        jp      stop_disc
        jp      prepare_shown_page
        jp      start_stream
        jp      await_stream
.Lnext_bank:
        ld      hl,BANK_WINDOW
        jr      .Lselect

; select_ram: the clock is told first, in case it comes between the two.
; In:        A = a RAM configuration
; Destroys:  B
        public  select_ram
        ld      (clock_selected_ram),a
        ld      b,GATE_ARRAY >> 8
        out     (c),a
        ret

; Its byte is &40 to draw on the hidden page, or 0 for the one on show.
        public  frame_erase
        ld      a,(clock_shown_page)
        xor     (hl)
        inc     hl
.Ldraw_there:
        ld      (film_page),a
        call    select_page
        jr      next_command

; For drawing that is no frame's, at the start, while the inks are still black.
prepare_shown_page:
        ld      a,(clock_shown_page)
        jr      .Ldraw_there

        public  frame_draw
        jr      next_command

fill_here:
        call    fill
        jr      next_command

; These two take the place of a list that fill_here has drawn.
fill_again:
        ld      ix,fill
        jr      .Lelsewhere
unfill: ld      ix,fill_in_pen_0
.Lelsewhere:
        take    c, e, d
        push    hl
        ld      a,(clock_selected_ram)
        push    af
        ld      a,c
        call    select_ram
        ex      de,hl
        inc     hl
        call    jump_to_ix
        pop     af
        pop     hl
        jp      .Lselect

erase:  take    c, b, e
        call    take_address
        push    hl
        ld      l,a
        ld      h,d
        call    erase_rectangle
        pop     hl
        jp      next_command

erase_slowly:
        push    hl
        ld      a,(film_page)
        ld      h,a
        call    erase_page_slowly
        pop     hl
        jp      next_command

store_some_runs:
        call    take_high_byte
        call    store_runs
        jp      next_command

; The code goes on at IY. If it moves SP, it leaves it at film_stack_top again.
run_code:
        call    take_high_byte
        take    c, b
        push    hl
        pop     ix
        add     hl,bc
        ld      (.Lafter_code),hl
        ld      iy,.Lcode_done
        ld      h,d
jump_to_ix:
        jp      (ix)
.Lcode_done:
        ld      hl,0
        patched_word .Lafter_code
        jp      next_command

; An address in the player, a length, and that many bytes.
set_bytes:
        take    e, d, c, b
        ldir
        jp      next_command

; Takes a place in the page. Out: D and A = the high and low bytes of its address.
take_address:
        take    a
; Out: D = the high byte. Keeps A.
take_high_byte:
        push    af
        ld      a,(film_page)
        add     a,(hl)
        inc     hl
        ld      d,a
        pop     af
        ret

        public  film_page               ; the high byte of the one that is being drawn
        .byte   0

; Settings, which the host writes.
        public  film_first_command
        .fill   3, 1, 0
        public  film_filler_entries
select_page:
        jp      0
fill:   jp      0
fill_in_pen_0:
        jp      0

        .bss
        .skip   96
        public  film_stack_top
