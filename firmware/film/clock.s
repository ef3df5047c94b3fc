; The film's clock. Once a field, at VSYNC, it flips the page, fades the inks and plays a step of the tune.
;
; It runs from the interrupt, so it keeps time whatever is being drawn. The Gate Array interrupts six times a field,
; and one of those comes two lines into VSYNC. VSYNC lasts six lines more, so nothing may hold an interrupt off for
; longer than 350 us. The handler has AF' to itself.

        .include "film.inc"

        .equ    ROW_PAGES, FILL_ORIGIN >> 8
        .global FILL_ORIGIN

; Takes one from a word, unless it is 0. Leaves it in HL.
        .macro  count_down word
        ld      hl,(\word)
        ld      a,h
        or      l
        jr      z,. + 6
        dec     hl
        ld      (\word),hl
        .endm

        .section .vectors,"x"
        .org    0x38

; The filler walks a row table with SP, so the Z80 may have pushed its return address over an entry. The other page's
; table has the same entry, but for the page's bit. Nothing else is pushed there.
; Time:      68 us, and at VSYNC the step
        public  film_interrupt
        ld      (.Lhl),hl               ; [5]
        ex      af,af'                  ; [1]
        ld      hl,0                    ; [3]
        add     hl,sp                   ; [3]
        ld      a,h                     ; [1]
        sub     ROW_PAGES               ; [2]
        cp      4                       ; [2]
        jr      nc,.Lnot_a_table        ; [2]
        xor     2                       ; [2]
        add     a,ROW_PAGES             ; [2]
        ld      h,a                     ; [1]
        inc     l                       ; [1]
        ld      a,(hl)                  ; [2]
        xor     PAGE_BYTES >> 8         ; [2]
        dec     l                       ; [1]
        ld      l,(hl)                  ; [2]
        ld      h,a                     ; [1]
.Lnot_a_table:
        ex      (sp),hl                 ; [6]
        ld      (.Lresume),hl           ; [5]
        pop     hl                      ; [3]
        public  clock_tick              ; a stream puts a jump here
        sample_vsync                    ; [6]
        jr      c,.Lvsync               ; [2]
        public  clock_return
        ex      af,af'                  ; [1]
        ld      hl,0                    ; [3]
        patched_word .Lhl
        ei                              ; [1]
        public  film_interrupt_end
        jp      0                       ; [3]
        patched_word .Lresume

.Lvsync:
        ld      (.Lsp),sp
        ld      sp,clock_stack_top
        call    clock_step
        ld      sp,0
        patched_word .Lsp
        jr      clock_return

; For the simulator. No instruction starts here, except in the handler that stream_transfer.s puts in this one's place.
        .global frame_flipped_in_read
        .equ    frame_flipped_in_read, film_interrupt + 5

        .text

; Destroys:  AF, HL
        public  clock_step
        push    bc
        push    de
        count_down clock_part_fields
        ex      de,hl
        count_down clock_hold_fields
        ld      a,(clock_request)
        ld      c,a
        or      a
        call    nz,flip_if_due
        call    fade
        public  clock_music             ; the host makes these three bytes a call
        .fill   3, 1, 0
        ld      a,(clock_selected_ram)
        ld      b,GATE_ARRAY >> 8
        out     (c),a
        pop     de
        pop     bc
        ret

; In:        C = the request, HL = the fields that the old frame must yet stay, DE = those of the old part
flip_if_due:
        ld      a,h
        or      l
        ret     nz
        bit     NEW_PART_BIT,c
        jr      z,.Lflip
        or      d
        or      e
        ret     nz
        push    bc
        ld      hl,film_next_part
        ld      a,7                     ; R7 waits: see parts.s
        call    crtc_load
        inc     hl
        ld      b,GATE_ARRAY >> 8
        take    a
        out     (c),a
        ld      de,clock_part_fields
        ld      bc,PART_TIMES_BYTES
        ldir
        pop     bc
.Lflip: bit     NEW_INKS_BIT,c
        jr      z,.Lsame_inks
        ld      hl,film_next_inks
        ld      de,inks
        ld      bc,PENS
        ldir
        ld      a,0xff
        ld      (shade),a
.Lsame_inks:
        ld      a,(film_page)
        rrca
        rrca
        ld      bc,CRTC_SELECT + START_ADDRESS_HIGH
        out     (c),c
        inc     b
        out     (c),a
        public  clock_note_flip
        ld      hl,(clock_next_hold)
        ld      (clock_hold_fields),hl
        ld      a,(film_page)
        ld      (clock_shown_page),a
        public  frame_flipped
        xor     a
        ld      (clock_request),a
        ret

; Sets the inks if they have changed, or if the part's start or end has brought another shade.
fade:   ld      hl,(clock_part_fields)
        ld      a,(fade_out_fields)
        sub     l
        jr      c,.Lnot_ending
        inc     h
        dec     h
        jr      z,.Lending
.Lnot_ending:
        xor     a
.Lending:                               ; A = how far the fade out has come
        ld      hl,fade_in_fields
        inc     (hl)
        dec     (hl)
        jr      z,.Ldarkness
        dec     (hl)
        cp      (hl)
        jr      nc,.Ldarkness
        ld      a,(hl)
.Ldarkness:
        and     0x1c
        ld      hl,shade
        cp      (hl)
        ret     z
        ld      (hl),a

        add     a,a
        add     a,a
        add     a,a
        ld      (.Lshade_start),a
        ld      de,inks
        ld      h,film_shades >> 8
        ld      bc,GATE_ARRAY + SELECT_BORDER
        call    .Lset_ink
        ld      c,0
.Lnext_pen:
        call    .Lset_ink
        inc     de
        inc     c
        bit     4,c
        jr      z,.Lnext_pen
        ret
.Lset_ink:
        ld      a,(de)
        or      0
        patched_byte .Lshade_start
        ld      l,a
        ld      a,(hl)
        out     (c),c
        out     (c),a
        ret

; The disc controller cannot wait for an interrupt's handler. While it works, the clock is stepped by hand.

; clock_stop_interrupts: from here on, call clock_poll at least every 400 us.
; Destroys:  AF
        public  clock_stop_interrupts
        di
        sample_vsync
        ret     nc                      ; within VSYNC there is no telling whether its step has come
        ei
        jr      clock_stop_interrupts

; clock_start_interrupts: a late interrupt upsets the Gate Array's count until the next VSYNC, so this waits for one.
; Destroys:  AF
        public  clock_start_interrupts
        sample_vsync
        jr      nc,clock_start_interrupts
        call    clock_step_by_hand
        ei
        ret

; clock_poll: step the clock if it is VSYNC.
; Time:      19 us if it is not, excluding the call
        public  clock_poll
        push    af
        sample_vsync
        call    c,clock_step_by_hand
        pop     af
        ret

; clock_step_by_hand: it returns after any VSYNC has ended, so that none is counted twice.
; Destroys:  AF
        public  clock_step_by_hand
        push    hl
        call    clock_step
        pop     hl
await_vsync_end:
        sample_vsync
        jr      c,await_vsync_end
        ret

        public  clock_request
        .byte   0
        public  clock_next_hold
        .word   0
        public  clock_shown_page
        .byte   0xc0
        public  clock_selected_ram      ; to go back to, after the tune has been read
        .byte   BASE_RAM
        public  clock_hold_fields
        .word   0

        public  clock_part_fields       ; until the next part may be shown
        .word   0
fade_in_fields:
        .byte   0
fade_out_fields:
        .byte   0
        .equ    PART_TIMES_BYTES, . - clock_part_fields

shade:  .byte   0xff                    ; times 4; &FF until the inks are set
inks:   .fill   PENS, 1, 0x14

; Settings, which the film's commands write. The clock takes them at the flip that asks it to.
        public  film_next_part          ; R0 to R7, the mode, and the three times above
        .fill   8 + 1 + PART_TIMES_BYTES, 1, 0
        public  film_next_inks          ; hardware numbers
        .fill   PENS, 1, 0

        .section .pages,"x"
        public  film_shades             ; the host's table: each of 32 inks in seven shades, for the Gate Array
        .fill   256, 1, 0

        .bss
        .skip   64
        public  clock_stack_top
