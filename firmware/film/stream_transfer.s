; The execution phase of a read from the stream, which keeps the clock meanwhile.
;
; A byte comes every 32 us and must be taken within 26 ("Read Data"). That leaves no time for the film's interrupt, and
; yet one that is held off would upset the Gate Array's count. So a tiny handler takes its place, between two bytes.
; It counts the ticks, and at VSYNC it flips the page. The rest of that step comes after the sector.

        .include "stream.inc"
        .include "fdc.inc"

        .equ    VECTOR, 0x38
        .equ    RETURN, 0xc9
        .equ    PUT_OFF_POLLS, 110      ; of 21 us. With a slow drive's sector, that is still less than a field

; E counts the ticks to VSYNC. D is left with the number of the byte at which the last one came.
handler:
        ld      d,l                     ; [1]
        dec     e                       ; [1]
.Lonly_counts:
        ret     nz                      ; [4, 2 at VSYNC]
        ld      a,0                     ; [2]
        patched_byte .Lstart_address
        ld      b,(CRTC_SELECT >> 8) + 1  ; [2] at frame_flipped_in_read
        out     (c),a                   ; [4]
        ld      b,FDC_STATUS >> 8       ; [2]
        ret                             ; [3]
        .equ    HANDLER_BYTES, . - handler
        .equ    ONLY_COUNTS, VECTOR + .Lonly_counts - handler

; Takes bytes for as long as counting L up meets the condition, in 21 us each. After an overrun no more come, and
; the ticks must still be counted.
        .macro  take_bytes condition
.Ltaken\@:
        ei                              ; [1]
        dec     c                       ; [1]
        di                              ; [1]
        .rept   3
        in      a,(c)                   ; [4]
        jp      m,.Ltake\@              ; [3]
        .endr
        and     EXECUTING
        jp      z,.Lended
        inc     c
        jr      .Ltaken\@
.Ltake\@:
        inc     c                       ; [1]
        in      a,(c)                   ; [4]
        ld      (hl),a                  ; [2]
        inc     l                       ; [1]
        jp      \condition,.Ltaken\@    ; [3]
        .endm

        .macro  poll_twice
        in      a,(c)                   ; [4]
        jp      m,.Lrequest             ; [3]
        ei                              ; [1]
        nop                             ; [1]
        di                              ; [1]
        in      a,(c)                   ; [4]
        jp      m,.Lrequest             ; [3]
        .endm

; stream_transfer: wait for the sector that has been asked for, and take it.
; Requires:  interrupts off
        public  stream_transfer
        ld      hl,stream_judge
        ld      (stream_job),hl
        ld      a,(clock_selected_ram)
        push    af
        ld      a,0
        public_byte transfer_ram
        call    select_ram
        ld      a,(film_page)
        rrca
        rrca
        ld      (.Lstart_address),a
        .irp    offset, 0, 2, 4, 6, 8, 10
        ld      hl,(VECTOR + \offset)
        push    hl
        ld      hl,(handler + \offset)
        ld      (VECTOR + \offset),hl
        .endr
        .if     HANDLER_BYTES != 12
        .error  "the handler is not copied whole"
        .endif

        ld      bc,CRTC_SELECT + START_ADDRESS_HIGH
        out     (c),c
        ld      bc,FDC_STATUS
        call    stream_ticks_to_vsync
        ld      e,a
        ld      a,(clock_request)
        cp      FLIP
        jr      nz,.Lno_flip
        call    stream_flip_is_next
        jr      nc,.Lno_flip
        inc     e
        dec     e
        call    z,ONLY_COUNTS + 1
        jr      .Lready
.Lno_flip:
        ld      a,RETURN
        ld      (ONLY_COUNTS),a
.Lready:

; If the data starts during a step, the try fails. A turn is all but exactly ten fields, so the next would fail likewise.
; While the angle is lost, some tries therefore step at once, in a pattern that has every run of three.
        ld      d,PUT_OFF_POLLS
        ld      a,(angle_is_lost)
        or      a
        jr      z,.Lput_off_known
        ld      hl,pattern
        rrc     (hl)
        jr      c,.Lput_off_known
        ld      d,1
.Lput_off_known:
        ld      a,d
        ld      (.Lput_off),a
        ld      h,0
        public_byte transfer_high_byte
.Lawait_data:
        poll_twice
        ld      a,e
        dec     a
        jp      p,.Lawait_data
        ld      l,0
        patched_byte .Lput_off
.Lputting_off:
        poll_twice
        dec     l                       ; [1]
        jr      nz,.Lputting_off        ; [3]
        call    step_late
        jr      .Lawait_data

.Lrequest:
        and     EXECUTING               ; [2]
        jp      z,.Lended               ; [3]
        inc     c                       ; [1]
        in      a,(c)                   ; [4]
        ld      l,0                     ; [2]
        ld      (hl),a                  ; [2]
        inc     l                       ; [1]
        take_bytes p
        ld      (.Learly_tick),de       ; [6] a tick is 104 bytes, so one has come
        take_bytes nz
        inc     h                       ; [1]
        take_bytes nz

        ld      bc,0
        patched_word .Learly_tick
        ld      l,b                     ; a byte is 2.5 of the time's units
        ld      h,0
        add     hl,hl
        srl     b
        ld      a,(stream_vsync_tick)
        sub     c
        ld      c,b
        ld      b,0
        add     hl,bc
        ld      b,h
        ld      c,l
        ld      h,a
        ld      l,0
        sbc     hl,bc
        ld      (transfer_started),hl

.Lended:
        ld      a,e
        dec     a
        jp      p,.Lno_step_is_due
        call    step_late
        jr      .Lended
.Lno_step_is_due:
        ld      a,(stream_vsync_tick)
        sub     e
        ld      (stream_ticks),a
        .irp    offset, 10, 8, 6, 4, 2, 0
        pop     hl
        ld      (VECTOR + \offset),hl
        .endr
        pop     af
        jp      select_ram

; It is too late to flip now, so the step is not shown the request.
; Destroys:  AF
step_late:
        push    hl
        ld      hl,clock_request
        ld      a,(hl)
        ld      (hl),0
        push    af
        call    stream_step
        pop     af
        ld      (clock_request),a
        ld      hl,ONLY_COUNTS
        ld      a,RETURN
        cp      (hl)
        ld      (hl),a
        call    nz,clock_note_flip
        ld      a,e
        add     a,FIELD_TICKS
        ld      e,a
        pop     hl
        ret

pattern:
        .byte   0b00011101
        public  transfer_started        ; when the data did
        .word   0
