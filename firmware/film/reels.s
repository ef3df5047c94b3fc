; The film player's commands for loading. A reel is as many parts as the RAM holds at a time.
;
; The player has no room for a directory, so the host tells it on which sectors each reel's files are.

        .include "film.inc"
        .include "disc.inc"

        .equ    LOADED_AT, 0x8000
        .equ    FIRST_ID, 0xc1          ; of the data format
        .equ    TRACK_SECTORS, 9
        .equ    sector, FILL_ORIGIN     ; no part plays meanwhile, and the next brings its own filler

        .text

; disc_start: move the player down over the system, and run it. Called at LOADED_AT + disc_start.
        public  disc_start
        di
        ld      bc,DISC_MOTOR           ; the system would stop it from a timer, which never runs again
        xor     a
        out     (c),a
        find_own_drive
        ld      a,e
        ld      (LOADED_AT + film_drive),a
        ld      hl,LOADED_AT
        ld      de,0
        ld      bc,BANK_WINDOW
        ldir
        jp      start

        public  start_disc
        push    hl
        call    clock_stop_interrupts
        ld      a,0
        .global film_drive
        patched_byte film_drive
        call    fdc_start
        jr      .Ldone_if_carry

        public  stop_disc
        push    hl
        call    fdc_stop
        call    clock_start_interrupts
        scf
.Ldone_if_carry:
        pop     hl
        jp      c,next_command
        ld      hl,cannot_read

; The tune goes on, since stopping would leave a note sounding.
        public  give_up
        push    hl
        call    fdc_stop
        ld      hl,0                    ; no fade may change the message's inks
        ld      (clock_part_fields),hl
        ld      (clock_part_fields + 2),hl
        call    clock_step_by_hand
        pop     hl
        call    message_show
.Lfor_ever:
        call    clock_poll
        jr      .Lfor_ever

; Takes a place, the first sector's ID and cylinder, the bytes to skip in it, the length, and a sum over the first
; byte from each sector. The sum shows if the files have been moved, or the disc has been changed.
        public  load
        take    a
        call    select_ram
        ld      de,destination
        ld      bc,LOAD_BYTES
        ldir
        push    hl
.Lsector:
        ld      de,(sector_id)
        ld      bc,1 << 8
        ld      hl,sector
        call    fdc_read
        jr      nc,.Ldone_if_carry
        call    copy_sector
        call    move_on_a_sector
        ld      hl,(length)
        ld      a,h
        or      l
        jr      nz,.Lsector
        ld      a,(sum)
        or      a
        ld      hl,wrong_disc
        jr      nz,give_up
        scf
        jr      .Ldone_if_carry

; Time:      9 ms, which is over before the next sector comes, since the disc is interleaved
copy_sector:
        ld      hl,(skipped)
        ld      de,sector
        add     hl,de
        ld      a,(sum)
        sub     (hl)
        rrca
        ld      (sum),a
        ld      de,(destination)
        ld      bc,(length)
.Lbyte: ldi
        jp      po,.Lcopied
        ld      a,l
        and     15
        jr      nz,.Lbyte
        call    clock_poll
        ld      a,h
        cp      (sector + SECTOR_BYTES) >> 8
        jr      nz,.Lbyte
.Lcopied:
        ld      (destination),de
        ld      (length),bc
        ld      hl,0
        ld      (skipped),hl
        ret

move_on_a_sector:
        ld      hl,sector_id
        inc     (hl)
        ld      a,(hl)
        cp      FIRST_ID + TRACK_SECTORS
        ret     nz
        ld      (hl),FIRST_ID
        inc     hl
        inc     (hl)
        ret

        public  cannot_read
        .asciz  "The disc cannot be read."
        public  wrong_disc
        .asciz  "This is not the film's disc,\nor it was copied file by file."

        .bss
destination:
        .skip   2
sector_id:                              ; and its cylinder
        .skip   2
skipped:
        .skip   2
length: .skip   2
sum:    .skip   1
        .equ    LOAD_BYTES, . - destination
