; Reading AMSDOS's files with no ROM, through fdc.s: from a disc in the data, system or IBM format, wherever on it
; they lie. Interrupts must be off, and disc.inc lists the errors. It patches itself, and has 2.6 KB of .bss.

        .include "files.inc"

        .text

; files_mount: start a drive, and read its disc's directory.
; In:        E = the drive, D = the user number whose files count
; Out:       carry, or an error
; Destroys:  F, BC, DE, HL
; Time:      fdc_start's, and 0.2 to 0.4 s
        public  files_mount
        ld      a,d
        ld      (file_user),a
        ld      a,e
        call    fdc_start
        ret     nc
        ld      d,0
        ld      c,d
        call    fdc_read_id
        ret     nc
        ld      a,(fdc_result + RESULT_SECTOR)
        add     a,a
        ld      hl,data_format
        jr      c,.Lknown
        ld      hl,system_format
        jp      m,.Lknown
        ld      hl,ibm_format
.Lknown:
        ld      de,first_id
        ld      bc,FORMAT_BYTES
        ldir
        ld      hl,fdc_read
        ld      (files_mover),hl

; The directory, to or from the disc.
        public  files_move_directory
        ld      hl,files_directory
        ld      de,0
        ld      b,DIRECTORY_SECTORS

; Moves B sectors, which follow each other on the disc from number DE on. HL is the data's address, and moves on.
move_run:
        push    hl
        ex      de,hl
        ld      de,(track_sectors)      ; and D = the reserved tracks
        ld      a,d
        ld      d,0
        or      a
.Ldivide:
        inc     a
        sbc     hl,de
        jr      nc,.Ldivide
        add     hl,de
        ld      e,l                     ; the place on the track
        ld      d,a
        dec     d                       ; the cylinder
        pop     hl
.Ltrack:
        ld      a,(track_sectors)
        sub     e
        cp      b
        jr      c,.Lto_its_end
        ld      a,b
.Lto_its_end:
        ld      c,a
        push    bc
        push    de
        ld      b,a
        ld      c,0
        ld      a,(first_id)
        add     a,e
        ld      e,a
        call    fdc_read
        patched_word files_mover
        .global files_mover
        pop     de
        pop     bc
        ret     nc
        inc     d
        ld      e,0
        ld      a,b
        sub     c
        ld      b,a
        jr      nz,.Ltrack
        scf
        ret

; file_open: find the file that file_name names, and read its header.
; Out:       carry and BC = its length, with the header at file_sector; or an error
; Destroys:  F, DE, HL, IX
; Time:      6 ms, the seek, and up to a turn of 0.2 s
        public  file_open
        ld      hl,file_blocks
        ld      b,MOST_EXTENTS * EXTENT_BLOCKS + 1  ; and is_found
        call    files_clear
        each_entry note_blocks
        ld      a,(is_found)
        or      a
        ld      a,FILE_MISSING
        ret     z
        ld      b,1
        call    check_blocks
        ret     nc
        ld      c,0
        call    move_sector
        ret     nc
        call    file_header_sum
        ld      hl,(file_sector + HEADER_SUM)
        ld      a,d                     ; a file that starts with zeros has a right sum too
        or      e
        jr      z,.Ldamaged
        sbc     hl,de
        jr      nz,.Ldamaged
        call    file_measure
        call    check_blocks
        ld      bc,(file_sector + HEADER_LONG_LENGTH)
        ret

; Carry if the file's first B blocks are on the disc.
check_blocks:
        ld      hl,file_blocks
.Lblock:
        ld      a,(files_last_block)
        cp      (hl)
        jr      c,.Ldamaged
        ld      a,(hl)
        cp      FIRST_DATA_BLOCK
        jr      c,.Ldamaged
        inc     hl
        djnz    .Lblock
        scf
        ret
.Ldamaged:
        fail_with FILE_DAMAGED

note_blocks:
        call    file_owns_entry
        ret     nz
        ld      a,(hl)                  ; ENTRY_EXTENT
        cp      MOST_EXTENTS
        ret     nc
        ld      c,ENTRY_BLOCKS - ENTRY_EXTENT
        add     hl,bc
        ex      de,hl
        ld      hl,is_found
        ld      (hl),c
        .rept   4
        add     a,a
        .endr
        ld      c,a
        ld      hl,file_blocks
        add     hl,bc
        ex      de,hl
        ld      c,EXTENT_BLOCKS
        ldir
        ret

; file_read: read the data of the file just opened, and not a byte more.
; In:        HL = where to
; Out:       carry, or an error
; Destroys:  F, BC, DE, HL
; Time:      89 ms a KB, on a disc as AMSDOS formats it
        public  file_read
        ex      de,hl
        ld      hl,(file_sector + HEADER_LONG_LENGTH)
        ld      bc,BYTES_BESIDE_HEADER
        or      a
        sbc     hl,bc
        jr      c,.Lshort
        push    hl
        call    .Lbeside_header
        pop     bc
        ex      de,hl
        push    bc
        srl     b                       ; whole sectors go straight to their place
        ld      c,1
        call    file_move_sectors
        pop     de
        ret     nc
        ld      a,d
        and     1
        ld      d,a
        or      e
        scf
        ret     z
        push    de
        push    hl
        call    move_sector
        pop     de
        pop     bc
        ret     nc
        ld      hl,file_sector
        jr      .Lcopy
.Lshort:
        add     hl,bc
        ld      b,h
        ld      c,l
.Lbeside_header:
        ld      hl,file_sector + HEADER_BYTES
.Lcopy: ld      a,b
        or      c
        scf
        ret     z
        ldir
        ret

; Moves the file's sector C to or from file_sector.
move_sector:
        ld      hl,file_sector
        ld      b,1

; Moves B of the file's sectors, which may be none, from its sector C on. HL is the data's address. C and HL move on.
        public  file_move_sectors
        ld      a,b
        or      a
        scf
        ret     z
        push    hl
        call    find_sector
        push    hl
        xor     a
.Lextend:                               ; A counts those that follow each other on the disc
        inc     a
        inc     c
        dec     b
        jr      z,.Lrun
        ex      de,hl
        inc     de
        push    af
        call    find_sector
        pop     af
        or      a
        sbc     hl,de
        ex      de,hl
        jr      z,.Lextend
.Lrun:  pop     de
        pop     hl
        push    bc
        ld      b,a
        call    move_run
        pop     bc
        jr      c,file_move_sectors
        ret

; HL = the number on the disc of the file's sector C. Destroys AF.
find_sector:
        push    bc
        ld      hl,file_blocks
        ld      b,0
        srl     c
        rla
        add     hl,bc
        rra
        ld      l,(hl)
        ld      h,b
        adc     hl,hl
        pop     bc
        ret

; The size on the disc of the file whose header is at file_sector: DE records of 128 bytes, in B blocks.
; Destroys AF and HL.
        public  file_measure
        ld      hl,(file_sector + HEADER_LONG_LENGTH)
        xor     a
        add     hl,hl
        adc     a,a
        inc     l
        dec     l
        ld      l,h
        ld      h,a
        jr      z,.Lwhole_records
        inc     hl
.Lwhole_records:
        ld      d,h
        ld      e,l
        inc     de                      ; the header's
        .rept   5
        add     hl,hl
        .endr
        ld      b,h
        inc     b
        ret

; DE = the sum that the header at file_sector should hold. Destroys AF, B and HL.
        public  file_header_sum
        ld      hl,file_sector
        ld      de,0
        ld      b,HEADER_SUM
.Lsum:  ld      a,(hl)
        inc     hl
        add     a,e
        ld      e,a
        adc     a,d
        sub     e
        ld      d,a
        djnz    .Lsum
        ret

; Z if the entry at IX is one of file_name's, and then HL is at its extent and B = 0. Destroys A and DE.
        public  file_owns_entry
        push    ix
        pop     hl
        ld      de,file_user
        ld      b,1 + FILE_NAME_BYTES
.Lletter:
        ld      a,(de)
        xor     (hl)
        add     a,a                     ; NO_USER without its top bit is still no user's number
        ret     nz
        inc     de
        inc     hl
        djnz    .Lletter
        ret

; See each_entry.
        public  files_each_entry
        ld      (.Lvisitor),hl
        ld      ix,files_directory
        ld      b,ENTRIES
.Lentry:
        push    bc
        call    0
        patched_word .Lvisitor
        ld      bc,ENTRY_BYTES
        add     ix,bc
        pop     bc
        djnz    .Lentry
        ret

; Clears B bytes from HL on.
        public  files_clear
        ld      (hl),0
        inc     hl
        djnz    files_clear
        ret

data_format:                            ; laid out as first_id and on
        .byte   0xc1, 9, 0, 179
system_format:
        .byte   0x41, 9, 2, 170
ibm_format:
        .byte   0x01, 8, 1, 155
        .equ    FORMAT_BYTES, 4

        .bss
first_id:
        .skip   1
track_sectors:
        .skip   1
        .skip   1                       ; the tracks before the directory's
        public  files_last_block
        .skip   1

        public  file_user
        .skip   1
        public  file_name
        .skip   FILE_NAME_BYTES
        public  file_blocks
        .skip   MOST_EXTENTS * EXTENT_BLOCKS
is_found:
        .skip   1
        public  file_sector
        .skip   SECTOR_BYTES
        public  files_directory
        .skip   DIRECTORY_SECTORS * SECTOR_BYTES
