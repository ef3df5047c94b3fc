; A driver for the uPD765 disc controller, for sectors of 512 bytes on drives of 40 or 80 cylinders and one or two sides.
; Names in quotes are sections of NEC's uPD765A data sheet, whose times double with the CPC's 4 MHz clock.
;
; The CPC wires up neither the controller's interrupt nor its DMA, so everything polls, with the Z80's interrupts
; off. disc.inc lists the errors. It patches itself, so it must be in RAM.
;
; With FOR_FILM it only reads, and keeps the film's clock going meanwhile: see fdc_timed_read.inc.

        .include "cpc.inc"
        .include "disc.inc"
        .include "fdc.inc"

        .equ    STEP_AND_UNLOAD, 0xa1   ; "Specify": 12 ms a step, which the 3 inch drive needs
        .equ    SPIN_UP_MS, 1000        ; the times that AMSDOS allows, or just over
        .equ    SETTLE_MS, 16
        .equ    TRIES, 6

        .macro  send value
        ld      a,\value
        call    send_byte
        .endm

        .text

; fdc_start: start the motor, wait for a drive to be ready, and take its head to cylinder 0.
; In:        A = the drive, 0 or 1
; Out:       carry, or DISC_NOT_READY after 2 s
; Destroys:  F, BC, DE, HL
; Time:      the motor's start if it stood still, then 2 ms, and 12 ms for each cylinder
        public  fdc_start
        ld      (.Ldrive),a
        ld      a,1
        call    set_motor
        send    SPECIFY
        send    STEP_AND_UNLOAD
        send    LOAD_AND_NO_DMA
        ld      d,250
.Lpoll_drive:
        ld      a,SENSE_DRIVE
        call    send_with_drive
        call    take_result
        and     0x22                    ; RY, and US1, which is only set where no controller answers
        cp      0x20
        jr      z,.Lforget
        ld      a,8 / 4
        call    wait
        dec     d
        jr      nz,.Lpoll_drive
        fail_with DISC_NOT_READY
.Lforget:                               ; the drives' changes of state, and any seek of someone else's
        call    sense_interrupt
        cp      INVALID
        jr      nz,.Lforget
recalibrate:                            ; "Recalibrate" gives up after 77 steps, and a drive may have more
        call    .Lup_to_77_steps
.Lup_to_77_steps:
        ld      a,RECALIBRATE
        call    send_with_drive
        xor     a
        jr      end_seek

; fdc_seek: move the head. Reads and writes do that themselves.
; In:        A = the cylinder
; Destroys:  AF, BC, HL
; Time:      12 ms a cylinder, and 0.5 ms; 8 us if it is there already
        public  fdc_seek
        cp      0
        patched_byte .Lpresent_cylinder
        ret     z
        ld      h,a
        ld      a,SEEK
        call    send_with_drive
        send    h
end_seek:
        ld      (.Lpresent_cylinder),a
.Lseeking:                              ; "Sense Interrupt Status": bit 7 is set for all but a seek's end
        call    sense_interrupt
        rla
        jr      c,.Lseeking
        scf                             ; a seek that failed shows in the next read
        ret

; fdc_stop: stop the motor.
; Destroys:  AF, BC
; Time:      17 us, excluding the call
        public  fdc_stop
        .if     !FOR_FILM
        ld      a,SPIN_UP_MS / 4
        ld      (.Lwrite_wait),a
        .endif
        xor     a
set_motor:
        ld      bc,DISC_MOTOR
        out     (c),a
        ret

; fdc_read_id: find the next sector to pass the head.
; In:        D = cylinder, C = side
; Out:       carry and its ID at fdc_result + RESULT_SECTOR, or an error
; Destroys:  AF, BC, DE, HL
; Time:      the seek, and up to 35 ms on one of AMSDOS's tracks
        public  fdc_read_id
        ld      a,READ_ID
        jr      start_command

        .if     !FOR_FILM
; fdc_write: as fdc_read. A read at the wrong speed or while the head still swings only fails, but a write would do
; harm. So it first waits 16 ms, or 1 s if it is the first since the motor started.
        public  fdc_write
        push    bc
        push    hl
        ld      a,d
        call    fdc_seek
        ld      a,SPIN_UP_MS / 4
        patched_byte .Lwrite_wait
        call    wait
        ld      a,SETTLE_MS / 4
        ld      (.Lwrite_wait),a
        pop     hl
        pop     bc
        ld      a,WRITE_DATA
        jr      start_command
        .endif

; fdc_read: read sectors of one track whose IDs follow each other. It tries 6 times, and before every other try finds
; the track afresh from cylinder 0.
; In:        D = cylinder, C = side, E = the first ID, B = how many (1 or more), HL = where to
; Out:       carry and HL = the byte after them, or an error
; Destroys:  F, BC, DE
; Time:      the seek and 1 ms. The sectors are taken as they pass: AMSDOS's nine in two turns, 0.4 s
        public  fdc_read
        ld      a,READ_DATA
start_command:
        ld      (.Lcode),a
        ld      (.Laddress),hl
        ld      hl,fdc_cylinder
        ld      (hl),d
        inc     hl
        ld      (hl),c
        inc     hl
        ld      (hl),e
        ld      a,e
        add     a,b
        dec     a
        ld      (.Llast_id),a
        ld      d,TRIES
.Ltry:  ld      a,(fdc_cylinder)
        call    fdc_seek
        call    run_command
        push    hl
        call    judge_result
        pop     hl
        ret     c
        or      a
        ret     nz                      ; only DISC_BAD_SECTOR may pass
        dec     d
        ret     z
        bit     0,d
        call    z,recalibrate
        jr      .Ltry

; The command and execution phases.
; Out:       HL = the byte after the data
run_command:
        ld      a,(.Lside)
        add     a,a
        add     a,a
        ld      c,a
        ld      a,0
        patched_byte .Lcode
        ld      e,a
        call    send_with_side
        ld      a,e
        cp      READ_ID
        ret     z
        ld      hl,fdc_cylinder
        ld      b,7
.Lparameter:
        send    (hl)
        inc     hl
        djnz    .Lparameter
        ld      hl,0
        patched_word .Laddress
        call    let_status_settle
        .if     FOR_FILM
        .include "fdc_timed_read.inc"
        .else
        bit     0,e                     ; only WRITE_DATA is odd
        jr      nz,.Lpoll_write
        jr      .Lpoll_read

; "Read Data", "Write Data": a byte comes every 32 us, and must be served within 26. These loops take 20 us a byte, and
; answer within 20.
.Lread_byte:
        inc     c                       ; [1]
        ini                             ; [5]
        inc     b                       ; [1]
        dec     c                       ; [1]
.Lpoll_read:
        in      a,(c)                   ; [4]
        jp      p,.Lpoll_read           ; [3]
        and     EXECUTING               ; [2]
        jp      nz,.Lread_byte          ; [3]
        ret

.Lwrite_byte:
        inc     c                       ; [1]
        inc     b                       ; [1] OUTI counts B down before it writes
        outi                            ; [5]
        dec     c                       ; [1]
.Lpoll_write:
        in      a,(c)                   ; [4]
        jp      p,.Lpoll_write          ; [3]
        and     EXECUTING               ; [2]
        jp      nz,.Lwrite_byte         ; [3]
        ret
        .endif

; "Status Register Identification". With no terminal count, even a good transfer ends abnormally, with End of Cylinder.
; Out:       carry, or an error
judge_result:
        call    take_result
        and     0x98                    ; the drive is not ready, has just changed, or has a fault
        ld      a,DISC_NOT_READY
        ret     nz
        ld      hl,(fdc_result + 1)
        bit     1,l                     ; Not Writable
        ld      a,DISC_PROTECTED
        ret     nz
        res     7,l
        ld      a,l
        or      h
        ld      a,DISC_BAD_SECTOR
        ret     nz
        scf
        ret

sense_interrupt:
        send    SENSE_INTERRUPT
; The result phase, of whatever length.
; Out:       A = its first byte
; Destroys:  F, BC, HL
take_result:
        ld      hl,fdc_result
.Lresult_byte:
        call    await_request
        jp      p,.Lresult_taken
        inc     c
        ini
        ld      a,l
        cp      (fdc_result + RESULT_BYTES) & 0xff
        jr      nz,.Lresult_byte
.Lresult_taken:
        ld      a,(fdc_result)
        ret

; Sends the command in A, and then the byte that selects the drive, and the side in bit 2 of C.
send_with_drive:
        ld      c,0
send_with_side:
        call    send_byte
        ld      a,c
        or      0
        patched_byte .Ldrive
; Destroys:  F
send_byte:
        push    bc
        push    af
        call    await_request
        pop     af
        inc     c
        out     (c),a
        pop     bc
        ret

; Out:       BC = FDC_STATUS; the sign flag is set if the controller has a byte to give, and clear if it wants one
await_request:
        call    let_status_settle
.Lno_request:
        in      a,(c)
        add     a,a
        jr      nc,.Lno_request
        ret

; "Processor Interface": outside the execution phase, the status is not to be read for 24 us after a byte.
; Out:       BC = FDC_STATUS
let_status_settle:
        in_film call clock_poll
        ld      b,3                     ; [2]
        djnz    .                       ; [11]
        ld      bc,FDC_STATUS           ; [3]
        ret                             ; [3] and 5 for the call

; Waits 4 A ms.
wait:   ld      c,4
.Lmillisecond:
        .if     FOR_FILM
        ld      b,36
        call    clock_poll              ; [24]
        djnz    . - 3
        .else
        ld      b,249
        djnz    .
        .endif
        dec     c
        jr      nz,.Lmillisecond
        dec     a
        jr      nz,wait
        ret

        public  fdc_cylinder            ; the last command's parameters
        .byte   0
.Lside: .byte   0
        .byte   0                       ; the first ID
        .byte   2                       ; 512 bytes
.Llast_id:
        .byte   0
        .byte   0x2a, 0xff              ; the gap that AMSDOS gives; no shorter length

        public  fdc_result              ; ST0, ST1, ST2, C, H, R and N
        .fill   RESULT_BYTES, 1, 0
