; The layout of AMSDOS's discs, for files.s, file_save.s and catalogue.s.

        .include "cpc.inc"
        .include "disc.inc"

        .equ    DIRECTORY_SECTORS, 4
        .equ    FIRST_DATA_BLOCK, 2     ; a block is two sectors

; A directory entry lists one extent of a file: up to 16 blocks. Bit 7 of each letter is an attribute.
        .equ    ENTRIES, 64
        .equ    ENTRY_BYTES, 32
        .equ    ENTRY_USER, 0
        .equ    ENTRY_READ_ONLY, 9
        .equ    ENTRY_HIDDEN, 10
        .equ    ENTRY_EXTENT, 12
        .equ    ENTRY_RECORDS, 15       ; of 128 bytes
        .equ    ENTRY_BLOCKS, 16
        .equ    EXTENT_BLOCKS, 16
        .equ    NO_USER, 0xe5           ; the entry is free
        .equ    MOST_EXTENTS, 5         ; for 64 KB and a header

; A file's header. It too starts with the user number and the name.
        .equ    HEADER_TYPE, 18
        .equ    HEADER_LOAD, 21
        .equ    HEADER_LENGTH, 24
        .equ    HEADER_ENTRY, 26
        .equ    HEADER_LONG_LENGTH, 64
        .equ    HEADER_SUM, 67
        .equ    HEADER_BYTES, 128
        .equ    BYTES_BESIDE_HEADER, SECTOR_BYTES - HEADER_BYTES

; Calls a routine with IX at each directory entry. The routine may destroy AF, BC, DE and HL.
        .macro  each_entry routine
        ld      hl,\routine
        call    files_each_entry
        .endm
