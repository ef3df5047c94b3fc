; Where the disc is in its turn: which sector comes next, and when its data will start.
;
; Drives differ in speed, and so do the gaps that they format. So both are measured at the start, and every read
; corrects them.

        .include "stream.inc"

        .equ    LAST_SECTOR, TRACK_SECTORS - 1
        .equ    SURVEYED_SECTOR, 8      ; so that a shift gives the pitch
        .equ    OLDEST_TURNS, 24
        time    PITCH_SLACK, 210

; angle_catch_up: go on to the first sector that is at least DE away.
; Out:       HL = how far away it is
; Destroys:  AF, BC
        public  angle_catch_up
        call    angle_time_left
        bit     7,h
        jr      nz,.Lgone
        or      a
        sbc     hl,de
        add     hl,de
        ret     nc
.Lgone: call    angle_advance
        jr      angle_catch_up

; Out:       HL = the time from the last tick to the next sector's data
; Destroys:  AF
        public  angle_time_left
        ld      hl,0
        patched_word due
        ld      a,(stream_ticks)
        neg
        add     a,h
        ld      h,a
        ret

; Destroys:  AF, BC, HL
        public  angle_advance
        ld      bc,0
        patched_word pitch
        ld      hl,angle_sector
        ld      a,(hl)
        inc     (hl)
        sub     LAST_SECTOR
        jr      nz,.Ladd
        ld      (hl),a
        ld      bc,0                    ; across the index hole
        patched_word last_pitch
        ld      hl,angle_turns
        ld      a,(hl)
        cp      OLDEST_TURNS
        adc     a,0
        ld      (hl),a
        cp      OLDEST_TURNS
        jr      nz,.Ladd
        ld      (angle_is_lost),a
.Ladd:  ld      hl,(due)
        add     hl,bc
        ld      (due),hl
        ret

; angle_survey: carry while the first three reads are timing the track, with C = the sector to read.
; Destroys:  A
        public  angle_survey
        ld      a,3
        patched_byte surveys_left
        or      a
        ret     z
        rra
        ld      c,0
        ret     c
        ld      c,SURVEYED_SECTOR
        scf
        ret

; angle_correct: learn from a read.
; In:        HL = when its data started
; Out:       carry if it was one of the survey's
        public  angle_correct
        ld      de,(due)
        ld      (due),hl
        or      a
        sbc     hl,de
        ld      a,(surveys_left)
        or      a
        jr      nz,survey
        ld      (angle_is_lost),a
        ld      de,angle_turns
        ld      a,(de)
        ld      b,a
        xor     a
        ld      (de),a
        ld      a,h                     ; an error of over two ticks says nothing of the speed
        add     a,2
        and     0xfc
        ret     nz
        or      b
        jr      z,.Lwithin_a_turn
.Lshare:                                ; a turn is put right by a quarter to a half of its share
        sra     h
        rr      l
        srl     b
        jr      nz,.Lshare
        inc     hl
        sra     h
        rr      l
        jr      .Lchange_turn
.Lwithin_a_turn:
        ld      de,PITCH_SLACK
        add     hl,de
        ld      de,(pitch)
        ld      bc,LAST_SECTOR
        dec     de
        bit     7,h
        jr      nz,.Lchange_pitch
        ld      bc,-2 * PITCH_SLACK
        add     hl,bc
        ret     nc
        ld      bc,-LAST_SECTOR
        inc     de
        inc     de
.Lchange_pitch:
        ld      (pitch),de
        ld      h,b
        ld      l,c
.Lchange_turn:
        ld      de,(last_pitch)
        add     hl,de
        ld      (last_pitch),hl
        or      a
        ret

; In:        A = the reads that were left, HL = the time since the one before. If that is too long, a try has failed
;            in between, and the survey starts again.
survey: dec     a
        ld      b,a
        jr      z,.Lback_at_the_first
        dec     a
        jr      nz,.Lsurveyed
        ld      a,h
        cp      10 * FIELD_TICKS
        jr      nc,.Lstart_again
        ld      de,4
        add     hl,de
        .rept   3
        srl     h
        rr      l
        .endr
        ld      (pitch),hl
        jr      .Lsurveyed
.Lback_at_the_first:
        ld      a,h
        cp      5 * FIELD_TICKS
        jr      nc,.Lfirst_again
        ld      de,(pitch)
        or      a
        sbc     hl,de
        ld      (last_pitch),hl
        jr      .Lsurveyed
.Lstart_again:
        ld      b,3
        jr      .Lsurveyed
.Lfirst_again:
        ld      b,2
.Lsurveyed:
        ld      a,b
        ld      (surveys_left),a
        scf
        ret

        public  angle_sector
        .byte   0
        public  angle_turns             ; how often the index hole has passed since the last read
        .byte   0
        public  angle_is_lost           ; a read then waits for its sector, however long that takes
        .byte   1
