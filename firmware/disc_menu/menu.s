; DISC.BIN of the Volumes disc. It offers the two programs, and stays to be their system; see stand_in.s.

        .include "files.inc"
        .include "system.inc"

        .equ    INTERRUPT_ADDRESS, 0x38
        .equ    MODE_1_LOWER_ROM, 0x89

        .text

; The file's first byte, and its entry. Until the jump it runs at LOADED_AT.
        di
        ld      sp,SYSTEM_MEMORY
        find_own_drive
        push    de
        ld      hl,LOADED_AT
        ld      de,program_start
        ld      bc,program_bytes
        ldir
        pop     hl
        ld      (own_drive),hl
        ld      hl,0xc9fb               ; EI, RET
        ld      (INTERRUPT_ADDRESS),hl
        jp      menu

        public  menu
        di
        ld      sp,SYSTEM_MEMORY
        ld      hl,choices
        call    message_show
.Lchoose:
        call    key_wait
        ld      hl,volumes_name
        cp      '1'
        jr      z,.Lrun
        ld      hl,slides_name
        cp      '2'
        jr      z,.Lrun
        cp      '3'
        jr      nz,.Lchoose
        call    fdc_stop
        ld      bc,GATE_ARRAY + MODE_1_LOWER_ROM
        out     (c),c
        rst     0

.Lrun:  ld      de,file_name
        ld      bc,FILE_NAME_BYTES
        ldir
        ld      hl,loading
        call    message_show
        call    load_program
        jr      c,.Lstart
        call    file_error_show
        ld      hl,any_key
        call    message_print
        call    key_wait
        jr      menu
.Lstart:
        ld      de,-START_ALONE_BYTES
        add     hl,de
        push    hl
        ld      hl,nothing
        call    message_show
        ld      de,stand_in
        ret

; Carry and HL = its entry, or an error.
load_program:
        call    mount_own_drive
        call    c,file_open
        ret     nc
        ld      a,b
        cp      PAGE_BYTES >> 8
        ld      a,FILE_DAMAGED
        ld      hl,(file_sector + HEADER_ENTRY)
        push    hl
        ld      hl,LOADED_AT
        call    c,file_read
        pop     hl
        ret

volumes_name:
        .ascii  "VOLUMES BIN"
slides_name:
        .ascii  "SLIDES  BIN"
choices:
        .asciz  "1  Volumes\n2  Slideshow\n3  BASIC"
any_key:
        .asciz  "\n\nPress a key"
loading:
        .ascii  "Loading"
nothing:
        .byte   0
