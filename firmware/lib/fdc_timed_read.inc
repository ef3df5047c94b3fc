; Part of fdc.s in a film: the execution phase of a read of one sector, which also watches for VSYNC.
;
; A byte must be taken within 26 us, and a step of the clock takes far longer. So a VSYNC that comes during the data is
; only noted, and its step is 19 ms late at most. One that comes before the data has its step at once. If the data
; starts during that step, the try fails. A turn of the disc is all but exactly ten fields, so the next try would fail
; likewise. Every other try therefore puts the step off for a while.
;
; In:        HL = where to, BC = FDC_STATUS, D = the tries that are left
; Out:       HL = the byte after the data
; Keeps:     D

        .equ    PUT_OFF_POLLS, 220      ; of 10 us: longer than a step

        push    de
        ld      a,d
        rra
        sbc     a,a
        and     PUT_OFF_POLLS - 1
        inc     a
        ld      (.Lput_off),a
.Lno_vsync:
        ld      de,PPI_PORT_B >> 8      ; bit 0 of D will be set if a step is due
.Lawait_data:
        in      a,(c)                   ; [4]
        jp      m,.Lfirst_byte          ; [3]
        ld      a,e                     ; [1]
        in      a,(0)                   ; [3]
        rra                             ; [1]
        jr      nc,.Lawait_data         ; [3, 2 at VSYNC]
        in      a,(c)                   ; [4]
        jp      m,.Lfirst_byte_in_vsync ; [3]
        ld      d,1                     ; [2]
        patched_byte .Lput_off
.Lputting_off:
        in      a,(c)                   ; [4]
        jp      m,.Lfirst_byte_in_vsync ; [3]
        dec     d                       ; [1]
        jr      nz,.Lputting_off        ; [3]
        call    clock_step_by_hand
        jr      .Lno_vsync

.Lfirst_byte_in_vsync:
        ld      d,e                     ; [1] which is odd
.Lfirst_byte:
        and     EXECUTING               ; [2]
        jr      z,.Lexecuted            ; [2]
.Lread_byte:                            ; 28 us a byte, of the 32 between two
        inc     c                       ; [1]
        ini                             ; [5]
        inc     b                       ; [1]
        dec     c                       ; [1]
        ld      a,e                     ; [1]
        in      a,(0)                   ; [3]
        or      d                       ; [1]
        ld      d,a                     ; [1]
.Lpoll_read:
        in      a,(c)                   ; [4]
        jp      p,.Lpoll_read           ; [3]
        and     EXECUTING               ; [2]
        jp      nz,.Lread_byte          ; [3]
.Lexecuted:
        rr      d
        pop     de
        jp      c,clock_step_by_hand
        ret
