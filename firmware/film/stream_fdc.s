; The stream's commands to the uPD765. Names in quotes are sections of NEC's uPD765A data sheet.
;
; Unlike fdc.s, these never wait for the disc. Each leaves a job that looks for the outcome later.

        .include "stream.inc"
        .include "fdc.inc"

        .equ    STEP_AND_LATE_UNLOAD, 0xaf  ; "Specify": 12 ms a step, and the head stays loaded for 480 ms
        .equ    SEEK_END, 0x20          ; of ST0
        .equ    NO_DATA_BIT, 2          ; of ST1: no such sector
        .equ    TRIES, 10
        .equ    SETTLE_TICKS, 6

        public  stream_specify
        ld      hl,.Lspecify
        ld      e,3
        jr      send

; "Seek"
        public  stream_seek
        ld      a,SEEK
        ld      e,3
        ld      hl,await_seek
.Lmove: ld      (stream_job),hl
        ld      d,0
; Sends the first E bytes of `command`, with A as the first and the side in D.
send_command:
        ld      hl,command + 2
        ld      b,a
        ld      a,(stream_cylinder)
        ld      (hl),a
        dec     hl
        ld      a,(film_drive)
        or      d
        ld      (hl),a
        dec     hl
        ld      (hl),b
send:   call    await_request
        inc     c
        ld      a,(hl)
        out     (c),a
        inc     hl
        dec     e
        jr      nz,send
        ret

; "Recalibrate". On a long way it gives up after 77 steps, and the next one goes the rest.
recalibrate:
        ld      a,RECALIBRATE
        ld      e,2
        ld      hl,await_cylinder_0
        jr      .Lmove
await_cylinder_0:
        call    sense_seek_end
        ret     z
        jr      stream_seek

await_seek:
        call    sense_seek_end
        ret     z
        ld      a,(stream_ticks)
        ld      (.Lseek_ended),a
        ld      hl,await_settling
        jr      set_job
await_settling:
        ld      a,(stream_ticks)
        sub     0
        patched_byte .Lseek_ended
        cp      SETTLE_TICKS
        ret     c
plan_next:
        ld      hl,stream_plan
set_job:
        ld      (stream_job),hl
        ret

; "Sense Interrupt Status": NZ if the seek has ended. The disc turns on meanwhile.
sense_seek_end:
        call    angle_survey
        call    nc,angle_catch_up
        ld      a,SENSE_INTERRUPT
        ld      de,1
        call    send_command
        call    take_result
        ld      a,(fdc_result)
        and     SEEK_END
        ret

; stream_ask: "Read Data". stream_transfer must follow before the data comes.
; In:        C = the sector's number on the cylinder
        public  stream_ask
        ld      a,c
        ld      (.Lasked),a
        call    ring_place
        ld      (transfer_ram),a
        ld      a,d
        ld      (transfer_high_byte),a
        ld      hl,(stream_first_id)
        ld      de,9
        ld      a,c
        cp      TRACK_SECTORS
        jr      c,.Lside_known
        sub     TRACK_SECTORS
        inc     l
        ld      d,4
.Lside_known:
        add     a,h
        ld      h,a
        ld      (command + 3),hl
        ld      (command + 6),a
        ld      a,READ_DATA
        jp      send_command

; The job after a transfer. "Status Register Identification": with no terminal count, even a good one ends abnormally,
; with End of Cylinder.
        public  stream_judge
        ld      bc,FDC_STATUS
        in      a,(c)
        ret     p
        call    plan_next
        call    take_result
        ld      a,l                     ; a transfer that was overrun has taken some of the result for data
        cp      (fdc_result + RESULT_BYTES) & 0xff
        ld      hl,0
        jr      nz,.Lfailed
        ld      hl,(fdc_result + 1)
        res     7,l
        ld      a,(fdc_result)
        and     0x98
        or      l
        or      h
        jr      nz,.Lfailed
        ld      (stream_failures),a
        ld      hl,(transfer_started)
        call    angle_correct
        ret     c
        ld      c,0
        patched_byte .Lasked
        jp      ring_add
.Lfailed:
        ld      a,0
        public_byte stream_failures
        inc     a
        ld      (stream_failures),a
        ld      (angle_is_lost),a
        cp      TRIES
        jr      z,.Lgive_up
        cpl
        and     3
        jp      z,recalibrate
        ret
.Lgive_up:
        xor     a
        ld      (clock_request),a
        bit     NO_DATA_BIT,l
        ld      hl,cannot_read
        jp      z,give_up
        ld      hl,wrong_disc
        jp      give_up

; The result phase, of whatever length.
; Out:       HL = the byte after it in fdc_result
take_result:
        ld      hl,fdc_result
        ld      e,RESULT_BYTES
.Lresult_byte:
        call    await_request
        ret     p
        inc     c
        ini
        dec     e
        jr      nz,.Lresult_byte
        ret

; "Processor Interface": the status is not to be read for 24 us after a byte. The callers' loops take the rest of that.
; Out:       BC = FDC_STATUS; the sign flag is set if the controller has a byte to give
await_request:
        push    af                      ; [4]
        pop     af                      ; [3]
        ld      bc,FDC_STATUS           ; [3]
.Lno_request:
        in      a,(c)
        add     a,a
        jr      nc,.Lno_request
        ret

.Lspecify:
        .byte   SPECIFY, STEP_AND_LATE_UNLOAD, LOAD_AND_NO_DMA
command:                                ; its code, the drive, C, H, R, N, the last R, a gap, and no shorter length
        .byte   0, 0, 0, 0, 0, 2, 0, 0x14, 0xff

; A setting, which the host writes: H and R of a cylinder's first sector. Another film's disc has others.
        public  stream_first_id
        .byte   0, 0
