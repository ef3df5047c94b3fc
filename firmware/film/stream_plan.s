; When the stream is read. The controller is told of a sector a little before it comes, and the drawing goes on until
; the last tick before its data. A sector that comes during the wait for a flip costs least, so others are only read
; when the ring is low.
;
; The controller has one job in hand at a time. Each field moves that on, and so does each tick of a wait.

        .include "stream.inc"

        .equ    JUMP, 0xc3
        .equ    FURTHEST_TICKS, FIELD_TICKS + 3
        time    NOTICE, 2800            ; to plan, to send the command, and from the sync before an ID to the data
        time    STEP, 1900              ; the clock's longest
        time    HEAD_LOAD, 4100         ; "Specify"
        time    MARGIN, 600             ; to get from a tick to the polling, and for errors of timing
        time    ROOM_FOR_A_STEP, 1750   ; with that margin

; Starts the interrupts, which from now on count the ticks.
        public  stream_take_over_clock
        ld      a,JUMP
        ld      hl,tick
        ld      (clock_tick),a
        ld      (clock_tick + 1),hl
        ld      hl,await_flip
        ld      (frame_waiting),a
        ld      (frame_waiting + 1),hl
        jp      clock_start_interrupts

; A late step may hold the next interrupt off until VSYNC has ended. So it is the count that says when a step is due.
; Time:      17 us more than without a stream, where there is nothing to do
tick:   ld      a,0                     ; [2]
        public_byte stream_ticks
        inc     a                       ; [1]
        ld      (stream_ticks),a        ; [4]
        cp      0                       ; [2]
        patched_byte .Lnext_wanted_tick
        jr      z,.Lwanted              ; [2]
        sample_vsync                    ; [6]
        jp      nc,clock_return         ; [3]
        ld      a,(stream_ticks)
        ld      (stream_vsync_tick),a
.Lwanted:
        ld      (.Lsp),sp
        ld      sp,clock_stack_top
        push    bc
        push    de
        call    serve
        call    choose_next_tick
        pop     de
        pop     bc
        ld      sp,0
        patched_word .Lsp
        jp      clock_return

serve:  call    stream_ticks_to_vsync
        jr      nz,transfer
        call    ticks_to_transfer
        jr      z,.Lboth_at_once
        call    stream_step
        ld      de,STEP + NOTICE
; In:        DE = the least time from the last tick to a sector that can still be read
do_job: jp      0
        .global stream_job
        patched_word stream_job
.Lboth_at_once:
        ld      a,0
        patched_byte .Lpart_of_tick
        cp      ROOM_FOR_A_STEP
        call    nc,stream_step
transfer:
        xor     a
        ld      (is_awaiting),a
        jp      stream_transfer

; stream_step: the clock's step, for the VSYNC that was due.
; Destroys:  AF, HL
        public  stream_step
        ld      hl,stream_vsync_tick
        ld      a,(hl)
        add     a,FIELD_TICKS
        ld      (hl),a
        jp      clock_step

; Each gives A and the zero flag, and destroys HL.
        public  stream_ticks_to_vsync
        ld      a,0
        public_byte stream_vsync_tick
.Lfrom_now:
        ld      hl,stream_ticks
        sub     (hl)
        ret
ticks_to_transfer:                      ; or 255 if there is none to come
        ld      a,0
        patched_byte is_awaiting
        dec     a
        ret     nz
        ld      a,0
        patched_byte .Ltransfer_tick
        jr      .Lfrom_now

choose_next_tick:
        call    ticks_to_transfer
        ld      b,a
        call    stream_ticks_to_vsync
        cp      b
        jr      c,.Lsooner
        ld      a,b
.Lsooner:
        add     a,(hl)
        ld      (.Lnext_wanted_tick),a
no_job: ret

; In place of show_frame's own loop.
await_flip:
        ld      a,(hl)
        or      a
        jp      z,frame_waited
        call    stream_idle
        jr      await_flip

; stream_idle: wait for a tick, and use it.
; Destroys:  AF
        public  stream_idle
        halt
        push    hl
        call    stream_ticks_to_vsync
        cp      FIELD_TICKS
        jr      z,.Lused
        push    bc
        push    de
        di
        ld      de,NOTICE
        call    do_job
        call    choose_next_tick
        ei
        pop     de
        pop     bc
.Lused: pop     hl
        ret

; The job while the head is on its cylinder and the controller is free.
        public  stream_plan
        call    angle_survey
        jr      c,.Lsurvey
        ld      a,(angle_turns)
        cp      2
        jr      c,.Lhead_is_loaded
        ld      hl,HEAD_LOAD
        add     hl,de
        ex      de,hl
.Lhead_is_loaded:
        call    angle_catch_up
        ld      e,FURTHEST_TICKS
        call    ring_is_low
        jr      c,.Lsector
        ld      a,(clock_request)
        or      a
        ret     z
        ld      d,a
        call    stream_flip_is_next
        jr      nc,.Lsector
        dec     d                       ; new inks cannot be set during a read
        ret     nz
        call    stream_ticks_to_vsync
        ld      e,a
.Lsector:                               ; E = the ticks within which its data must start
        call    angle_time_left
        ld      a,h
        cp      e
        ret     nc
        ld      a,(angle_sector)
        call    ring_choose
        jr      c,.Lchosen
        call    angle_advance
        jr      .Lsector
.Lsurvey:
        ld      a,c
        ld      (angle_sector),a
.Lchosen:
        call    stream_ask
        ld      a,(angle_is_lost)
        or      a
        jp      nz,transfer
        ld      a,(angle_turns)         ; the speed wanders, so the margin grows by 0.1 ms a turn
        add     a,a
        add     a,a
        add     a,a
        add     a,MARGIN
        ld      e,a
        ld      d,0
        call    angle_time_left
        or      a
        sbc     hl,de
        ld      a,l
        ld      (.Lpart_of_tick),a
        ld      a,h
        or      a
        jp      z,transfer
        ld      hl,stream_ticks
        add     a,(hl)
        ld      (.Ltransfer_tick),a
        ld      a,1
        ld      (is_awaiting),a
        ld      hl,no_job
        ld      (stream_job),hl
        ret

; stream_flip_is_next: carry if the frame on show has no more than this field to stay.
; Destroys:  A, HL
        public  stream_flip_is_next
        ld      hl,(clock_hold_fields)
        ld      a,l
        sub     2
        ld      a,h
        sbc     a,0
        ret
