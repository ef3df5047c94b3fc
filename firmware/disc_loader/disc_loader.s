; DISC.BIN of a scene's disc. It checks the RAM, loads a file into each bank, and starts PLAYER.BIN, all with no ROM.

        .include "files.inc"

        .equ    STACK_TOP, 0x4000
        .equ    PLAYER_ADDRESS, 0x8000  ; as disc_start.s expects
        .equ    MOST_BANKS, 10          ; that a disc holds
        .equ    BANK_RECORD, 3

        .text

        public  start
        di
        ld      sp,STACK_TOP
        find_own_drive
        push    de
        ld      hl,loading
        call    message_show
        ld      hl,bank_name
        call    set_name
        call    check_ram
        ld      hl,too_little_ram
        jr      nz,.Lrefuse
        pop     de
        call    files_mount
        jr      nc,.Lfailed

        ld      hl,loader_banks
.Lbank: call    select_bank
        jr      z,.Lplayer
        push    hl
        call    file_open
        ld      hl,BANK_WINDOW
        call    c,read_up_to_a_bank
        pop     hl
        jr      c,.Lbank
.Lfailed:
        call    file_error_show
.Lstop: call    fdc_stop
        jr      .
.Lrefuse:
        call    message_show
        jr      .Lstop

.Lplayer:
        ld      hl,player_name
        call    set_name
        call    file_open
        ld      hl,(file_sector + HEADER_ENTRY)
        push    hl
        ld      hl,PLAYER_ADDRESS
        call    c,read_up_to_a_bank
        jr      nc,.Lfailed
        ld      hl,nothing              ; the player shows this page in its own shape before it clears it
        jp      message_show

; As file_read, for a file of BC bytes, which must not spill into what follows.
read_up_to_a_bank:
        dec     bc
        ld      a,b
        cp      PAGE_BYTES >> 8
        jp      c,file_read
        fail_with FILE_DAMAGED

; Z if the machine has every bank. One that it lacks is the alias of a lower one, and so gets that one's mark.
check_ram:
        ld      hl,loader_banks
.Lmark: call    select_bank
        jr      z,.Lmarked
        ld      (BANK_WINDOW),a
        jr      .Lmark
.Lmarked:
        ld      hl,loader_banks
.Lcheck:
        call    select_bank
        ret     z
        ld      b,a
        ld      a,(BANK_WINDOW)
        cp      b
        ret     nz
        jr      .Lcheck

; Takes the next of loader_banks from HL: selects it, names its file, and gives A = its configuration. Z at the end.
select_bank:
        ld      a,(hl)
        inc     hl
        or      a
        ret     z
        ld      b,GATE_ARRAY >> 8
        out     (c),a
        ld      de,file_name + 4
        ldi
        ldi
        ret

set_name:
        ld      de,file_name
        ld      bc,FILE_NAME_BYTES
        ldir
        ret

bank_name:
        .ascii  "BANK    BIN"
player_name:
        .ascii  "PLAYER  BIN"
loading:
        .ascii  "Loading"
nothing:
        .byte   0

; Settings, which the host writes.
too_little_ram:
        .ascii  "This needs "
        public  loader_ram_kb
        .asciz  "128K of RAM."
        public  loader_banks            ; from the highest down to BASE_RAM: each one's configuration, and that in hex
        .fill   MOST_BANKS * BANK_RECORD + 1, 1, 0
