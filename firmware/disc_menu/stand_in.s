; What Volumes and the slideshow ask of the firmware, with no ROM. system.inc gives each routine's registers.

        .include "files.inc"
        .include "system.inc"

        .equ    ASCII_FILE, 0x16
        .equ    MOTOR_PAUSES, 500       ; 5 s, as AMSDOS keeps it running

        .macro  serve address, routine
        .word   \address, \routine
        .endm

        .text

; stand_in: do what the firmware's routine at IY would. Any other address is the program's own, and idles for 1/100 s.
        public  stand_in
        di
        push    hl
        push    de
        push    af
        push    iy
        pop     de
        ld      hl,services
.Lservice:
        ld      a,(hl)
        inc     hl
        cp      e
        jr      nz,.Lother
        ld      a,(hl)
        cp      d
        jr      z,.Lfound
.Lother:
        ld      a,(hl)
        inc     hl
        inc     hl
        inc     hl
        or      a                       ; the restart is the last
        jr      nz,.Lservice
        ld      hl,.Lidle_service - 1
.Lfound:
        inc     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ex      de,hl
        pop     af
        pop     de
        ex      (sp),hl
        ret

services:
        serve   TEXT_ON, succeed
        serve   TEXT_OFF, succeed
        serve   OPEN_TO_READ, open_to_read
        serve   READ_ALL, read_all
        serve   CLOSE_READING, succeed
        serve   OPEN_TO_WRITE, open_to_write
        serve   WRITE_ALL, file_save
        serve   CLOSE_WRITING, succeed
        serve   CATALOGUE, catalogue
        serve   0, menu
.Lidle_service:
        .word   idle

; system_pause: for key_wait in the menu.
        public  system_pause
        ld      iy,.Lhalts
        call    idle
        di
        ret
.Lhalts:
        .rept   INTERRUPTS_A_PAUSE
        halt
        .endr
        ret

idle:   push    bc
        push    hl
        ld      hl,(motor_pauses)
        dec     hl
        ld      (motor_pauses),hl
        ld      a,h
        or      l
        call    z,fdc_stop
        pop     hl
        pop     bc
        ei
        jp      (iy)

; A file that is there but has no sound header still opens, as text, so that it is not written over unasked.
open_to_read:
        call    open_to_write
        ret     nc
        call    file_open
        sbc     hl,hl
        ld      (is_readable),hl
        jr      nc,.Lunreadable
        ld      de,(file_sector + HEADER_LOAD)
        ld      a,(file_sector + HEADER_TYPE)
        ret
.Lunreadable:
        cp      FILE_MISSING
        ret     z
        ld      bc,0
        ld      a,ASCII_FILE
succeed:
        scf
        ret

read_all:
        ld      a,(is_readable)
        rla
        call    c,file_read
        ret

catalogue:
        push    de
        call    mount_own_drive
        pop     de
        call    c,files_catalogue
        ret

; Sets file_name from the B characters of NAME.EXT at HL, and mounts the disc, which may be another by now.
open_to_write:
        ld      de,file_name
        ld      c,8
        call    copy_part
        ld      c,3
        call    copy_part

; mount_own_drive: as files_mount, for the drive that the menu came from.
        public  mount_own_drive
        ld      hl,MOTOR_PAUSES
        ld      (motor_pauses),hl
        ld      de,(own_drive)
        jp      files_mount

; Fills C bytes at DE from the text, which has B characters left, and passes the dot.
copy_part:
        ld      a,b
        or      a
        jr      z,.Lpad
        ld      a,(hl)
        inc     hl
        dec     b
        cp      '.'
        jr      z,.Lpad
        inc     c
        dec     c
        jr      z,copy_part
        ld      (de),a
        inc     de
        dec     c
        jr      copy_part
.Lpad:  dec     c
        ret     m
        ld      a,' '
        ld      (de),a
        inc     de
        jr      .Lpad

motor_pauses:                           ; until it stops. AMSDOS leaves it running
        .word   MOTOR_PAUSES

        .bss
        public  own_drive               ; and the user number
        .skip   2
is_readable:
        .skip   2
