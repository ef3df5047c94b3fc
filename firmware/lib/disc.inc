; What the routines of fdc.s and files.s have in common. Each sets carry on success, or gives one of these in A.

        .equ    DISC_BAD_SECTOR, 0      ; fdc_cylinder and fdc_result + RESULT_SECTOR say which
        .equ    DISC_NOT_READY, 1       ; there is no disc, or no drive
        .equ    FILE_MISSING, 2
        .equ    FILE_DAMAGED, 3         ; it has no AMSDOS header, or fewer blocks than that announces
        .equ    DISC_PROTECTED, 4       ; or the file is read-only
        .equ    DISC_FULL, 5            ; or its directory is

        .equ    SECTOR_BYTES, 512
        .equ    RESULT_SECTOR, 5
        .equ    FILE_NAME_BYTES, 11     ; 8 + 3 capitals, padded with spaces

        .macro  fail_with error
        ld      a,\error
        or      a
        ret
        .endm

; For a program that RUN" has just started: E = the drive that it came from, and D = its user number. AMSDOS leaves
; them in its work area, which other ROMs may have moved. Without AMSDOS both are 0. Destroys AF and HL.
        .macro  find_own_drive
        ld      de,0
        ld      hl,(0xbe7d)             ; the work area
        bit     7,h
        jr      z,.Lown_drive\@
        inc     hl
        inc     hl
        ld      a,(hl)                  ; the drive last used
        ld      e,7
        add     hl,de
        ld      d,(hl)                  ; the first byte of the directory entry last opened
        and     1
        ld      e,a
.Lown_drive\@:
        .endm
