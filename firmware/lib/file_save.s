; Writing a file that AMSDOS can read, beside files.s.

        .include "files.inc"

        .equ    EXTENT_RECORDS, 128
        .equ    block_is_used, file_sector + 256  ; a byte a block, until the data needs the room

        .text

; file_save: write the file that file_name names, with a header. Its data goes to free blocks, and the directory is
; written last, so an older file of that name is only lost once the new one is whole.
; In:        HL = data, DE = length, BC = entry, A = the file's type
; Out:       carry, or an error. After an error, mount the disc again
; Destroys:  F, BC, DE, HL, IX
; Time:      1 s for the motor, the seeks, and about 0.1 s a KB
        public  file_save
        call    make_header
        ld      hl,block_is_used
        ld      b,0
        call    files_clear
        ld      hl,file_blocks
        ld      b,MOST_EXTENTS * EXTENT_BLOCKS
        call    files_clear
        xor     a
        ld      (attributes),a
        each_entry note_use
        ld      a,(attributes)
        rla
        jr      c,.Lprotected
        call    file_measure
        ld      (records_left),de
        call    choose_blocks
        ret     nc
        xor     a
        ld      (next_extent),a
        each_entry add_extent
        ld      hl,(records_left)
        ld      a,h
        or      l
        jr      nz,.Lfull

        ld      hl,fdc_write
        ld      (files_mover),hl
        call    write_data
        call    c,files_move_directory
        ld      hl,fdc_read
        ld      (files_mover),hl
        ret
.Lprotected:
        fail_with DISC_PROTECTED
.Lfull: fail_with DISC_FULL

make_header:
        push    hl
        push    bc
        ld      hl,file_sector
        ld      b,HEADER_BYTES
        call    files_clear
        pop     hl
        ld      (file_sector + HEADER_ENTRY),hl
        pop     hl
        ld      (file_sector + HEADER_LOAD),hl
        ld      (file_sector + HEADER_TYPE),a
        ld      (file_sector + HEADER_LENGTH),de
        ld      (file_sector + HEADER_LONG_LENGTH),de
        ld      de,file_sector
        call    copy_name
        call    file_header_sum
        ld      (file_sector + HEADER_SUM),de
        ret

copy_name:
        ld      hl,file_user
        ld      bc,1 + FILE_NAME_BYTES
        ldir
        ret

; Marks the entry's blocks. If it is the older file's, it becomes free.
note_use:
        ld      a,(ix+ENTRY_USER)
        cp      NO_USER
        ret     z
        push    ix
        pop     hl
        ld      bc,ENTRY_BLOCKS
        add     hl,bc
        ex      de,hl
        ld      a,EXTENT_BLOCKS
.Lmark: ex      de,hl
        ld      c,(hl)
        inc     hl
        ex      de,hl
        ld      hl,block_is_used
        add     hl,bc
        ld      (hl),a
        dec     a
        jr      nz,.Lmark
        call    file_owns_entry
        ret     nz
        ld      (ix+ENTRY_USER),NO_USER
        ld      hl,attributes
        ld      a,(ix+ENTRY_READ_ONLY)
        or      (hl)
        ld      (hl),a
        ret

; Lists B free blocks in file_blocks, and sets carry if there are so many.
choose_blocks:
        ld      de,file_blocks
        ld      hl,block_is_used + FIRST_DATA_BLOCK - 1
        ld      c,FIRST_DATA_BLOCK - 1
.Lcandidate:
        ld      a,(files_last_block)
        cp      c
        jr      z,.Lfull
        inc     hl
        inc     c
        ld      a,(hl)
        or      a
        jr      nz,.Lcandidate
        ld      a,c
        ld      (de),a
        inc     de
        djnz    .Lcandidate
        scf
        ret

; If the entry is free, it takes the next extent.
add_extent:
        ld      a,(ix+ENTRY_USER)
        cp      NO_USER
        ret     nz
        ld      hl,(records_left)
        ld      a,h
        or      l
        ret     z
        ld      de,EXTENT_RECORDS
        sbc     hl,de
        jr      nc,.Lcounted
        add     hl,de
        ld      e,l
        ld      l,h
.Lcounted:
        ld      (records_left),hl
        ld      (ix+ENTRY_RECORDS),e
        push    ix
        pop     de
        call    copy_name
        ld      hl,next_extent
        ld      a,(hl)
        inc     (hl)
        ex      de,hl
        ld      (hl),a
        inc     hl
        ld      b,ENTRY_RECORDS - ENTRY_EXTENT - 1
        call    files_clear
        inc     hl
        ex      de,hl
        .rept   4
        add     a,a
        .endr
        ld      c,a
        ld      hl,file_blocks
        add     hl,bc
        ld      c,EXTENT_BLOCKS
        ldir
        ret

; The last sector is filled up with whatever follows the data, as AMSDOS does.
write_data:
        ld      hl,(file_sector + HEADER_LOAD)
        ld      de,file_sector + HEADER_BYTES
        ld      bc,BYTES_BESIDE_HEADER
        ldir
        push    hl
        ld      hl,file_sector
        ld      b,1
        call    file_move_sectors
        pop     hl
        ret     nc
        push    hl
        call    file_measure
        dec     de                      ; four records a sector, and the first is written
        .rept   2
        srl     d
        rr      e
        .endr
        ld      b,e
        pop     hl
        jp      file_move_sectors

        .bss
attributes:
        .skip   1
records_left:
        .skip   2
next_extent:
        .skip   1
