; The CPC's own routines, for system_call. Carry means success.

        .equ    TEXT_ON, 0xbb54
        .equ    TEXT_OFF, 0xbb57
        .equ    OPEN_TO_READ, 0xbc77    ; B, HL = the name's length and text, DE = disc_buffer; out: BC = length
        .equ    CLOSE_READING, 0xbc7a
        .equ    READ_ALL, 0xbc83        ; HL = where to
        .equ    OPEN_TO_WRITE, 0xbc8c   ; as OPEN_TO_READ
        .equ    CLOSE_WRITING, 0xbc8f
        .equ    WRITE_ALL, 0xbc98       ; HL = data, DE = length, BC = entry, A = the file's type
        .equ    CATALOGUE, 0xbc9b       ; DE = 2 KB

        .equ    DISC_BUFFER_BYTES, 2048
        .equ    BINARY_FILE, 2

        .equ    LOADED_AT, 0x4000       ; a program's file
        .equ    START_ALONE_BYTES, 4    ; see system_start_alone
        .equ    SYSTEM_MEMORY, 0xa700
        .equ    INTERRUPTS_A_PAUSE, 3

        .macro  system routine
        ld      iy,\routine
        call    system_call
        .endm
