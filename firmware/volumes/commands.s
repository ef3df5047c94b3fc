; Tables of commands: finding a key's routine, and listing the keys. volumes.inc says how a table is written.

        .include "volumes.inc"

        .equ    LAST_LIST_ROW, MESSAGE_ROW - 2
        .equ    SECOND_COLUMN, 30

        .text

everywhere:
        command 'P', save_profile, "save profile"
        command 'L', load_profile, "load profile"
        command 'Q', system_quit, "quit at once"
        .byte   0

; obey: go to the routine for a key. The routine gets the key in A.
; In:        A = the key, HL = the table
        public  obey
        call    find_command
        jp      (hl)

; find_command: look in a table, and then among the commands that work everywhere.
; In:        A = the key, HL = the table
; Out:       Z and HL = the key's routine; or else HL = the table's routine for other keys
; Destroys:  C, DE
        public  find_command
        ld      c,a
        call    search_table
        jr      z,.Lfound
        push    de
        ld      hl,everywhere
        call    search_table
        pop     hl
        ld      a,c
        ret     nz
.Lfound:
        ex      de,hl
        ret

; Z and DE = the routine, if the table at HL has key C. If not, DE = the word that ends the table.
search_table:
        ld      a,(hl)
        inc     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        cp      c
        ret     z
        cp      1
        ret     c
        call    skip_text
        jr      search_table

; skip_text: move HL past the next 0. Destroys F.
        public  skip_text
        inc     (hl)
        dec     (hl)
        inc     hl
        jr      nz,skip_text
        public  nothing
        ret

; list_commands: show a table, and then the commands that work everywhere.
; A list that reaches the bottom goes on in a second column.
; In:        HL = the table, D = the first row, E = 0
        public  list_commands
        call    .Lcommand
        ld      hl,everywhere
.Lcommand:
        ld      a,(hl)
        or      a
        ret     z
        ld      (print_place),de
        inc     hl
        inc     hl
        inc     hl
        cp      'A'
        jr      c,.Ltext
        call    print_character
        ld      a,' '
        call    print_character
.Ltext: call    print_text
        inc     d
        ld      a,LAST_LIST_ROW
        cp      d
        jr      nc,.Lcommand
        ld      de,LOW_LIST_ROW << 8 | SECOND_COLUMN
        jr      .Lcommand
