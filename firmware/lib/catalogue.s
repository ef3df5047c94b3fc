; Listing a disc's files, beside files.s.

        .include "files.inc"

        .equ    ITEM_BYTES, 1 + FILE_NAME_BYTES + 2

        .text

; files_catalogue: list the mounted disc as AMSDOS's catalogue does, in name order and without hidden files. Each
; has 14 bytes: #FF, the name without its attributes, and the size in KB as a word. A 0 follows the last.
; In:        DE = room for 897 bytes
; Destroys:  AF, BC, DE, HL, IX, file_name
; Time:      3 ms, and up to 8 ms a file
        public  files_catalogue
        ld      (list_start),de
        ld      (list_end),de
        xor     a
        ld      (de),a
        each_entry list_entry
        ret

list_entry:
        ld      a,(file_user)
        cp      (ix+ENTRY_USER)
        ret     nz
        bit     7,(ix+ENTRY_HIDDEN)
        ret     nz
        push    ix
        pop     hl
        ld      de,file_name
        ld      b,FILE_NAME_BYTES
.Lplain:
        inc     hl
        ld      a,(hl)
        and     0x7f
        ld      (de),a
        inc     de
        djnz    .Lplain
        call    find_place
        call    nz,insert_item
        ld      de,1 + FILE_NAME_BYTES
        add     hl,de
        ld      a,(ix+ENTRY_RECORDS)
        add     a,7
        rrca
        rrca
        rrca
        and     0x1f
        add     a,(hl)                  ; no disc has 256 KB
        ld      (hl),a
        ret

; HL = the first item that is not before file_name, or the list's end. Z if it has that name.
find_place:
        ld      hl,(list_start)
.Litem: ld      a,(hl)
        inc     a
        ret     nz
        push    hl
        ld      de,file_name
        ld      b,FILE_NAME_BYTES
.Lcompare:
        inc     hl
        ld      a,(de)
        inc     de
        cp      (hl)
        jr      nz,.Lcompared
        djnz    .Lcompare
.Lcompared:
        pop     hl
        ret     z
        ret     c
        ld      de,ITEM_BYTES
        add     hl,de
        jr      .Litem

; Puts file_name at HL, with no size yet.
insert_item:
        push    hl
        ex      de,hl
        ld      hl,(list_end)
        push    hl
        or      a
        sbc     hl,de
        ld      b,h
        ld      c,l
        inc     bc
        pop     de
        ld      hl,ITEM_BYTES
        add     hl,de
        ld      (list_end),hl
        ex      de,hl
        lddr
        inc     hl
        ld      (hl),0xff
        inc     hl
        ex      de,hl
        ld      hl,file_name
        ld      c,FILE_NAME_BYTES
        ldir
        ex      de,hl
        ld      (hl),b
        inc     hl
        ld      (hl),b
        pop     hl
        ret

        .bss
list_start:
        .skip   2
list_end:                               ; at the 0
        .skip   2
