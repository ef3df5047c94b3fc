; Saving and loading the sketch as NAME.CSV.

        .include "volumes.inc"
        .include "system.inc"

        .equ    ENTRY_BYTES, 14         ; of the catalogue: a mark, the name, the extension, the size
        .equ    NAME_BYTES, 8
        .equ    LISTED_WIDTH, 10

        .text

        public  save_profile
        ld      a,(sketch_count)
        cp      2
        ld      hl,too_few
        jp      c,tell
        ld      de,extension
        call    ask_save_name
        jr      c,.Lanswered
        call    file_exists
        call    c,ask_to_replace
.Lanswered:
        call    spare_to_screen
        ret     c
        call    sketch_to_text
        call    write_file
        jp      nc,finish_saving
        ld      hl,has_changed
        ld      (hl),0
        jp      finish_saving

; load_profile: list the disc's profiles, and ask for one until it loads or the user gives up.
        public  load_profile
        call    remember_sketch
        call    list_profiles
        call    is_unsaved
        ld      hl,unsaved
.Lask:  ld      a,MESSAGE_ROW - 1
        call    nz,print_row
        ld      hl,load_prompt
        ld      de,extension
        call    ask_name
        jp      c,resume
        call    read_file
        ccf
        call    nc,text_to_sketch
        jp      nc,editor
; The simulator warns a script that gets here.
        public  load_failed
        ld      hl,not_a_profile
        or      h                       ; NZ, to show it
        jr      .Lask

list_profiles:
        system  TEXT_OFF
        ld      de,disc_buffer
        xor     a
        ld      (de),a
        system  CATALOGUE
        system  TEXT_ON
        call    screen_clear
        ld      hl,list_title
        xor     a
        call    print_row
        ld      de,2 << 8               ; the row and column of the next name
        ld      hl,disc_buffer
.Lentry:
        ld      a,(hl)
        or      a
        ret     z
        push    hl
        call    is_profile
        pop     hl
        call    z,list_name
        ld      bc,ENTRY_BYTES
        add     hl,bc
        jr      .Lentry

; Z if the entry at HL has our extension. The top bits of its letters mark read-only and hidden files.
is_profile:
        ld      bc,NAME_BYTES
        add     hl,bc
        .irp    letter, 'C', 'S', 'V'
        inc     hl
        ld      a,(hl)
        xor     \letter
        add     a,a
        ret     nz
        .endr
        ret

list_name:
        push    hl
        ld      (print_place),de
        ld      b,NAME_BYTES
.Lletter:
        inc     hl
        ld      a,(hl)
        and     0x7f
        call    print_character
        djnz    .Lletter
        pop     hl
        ld      a,e
        add     a,LISTED_WIDTH
        ld      e,a
        sub     SCREEN_COLUMNS
        ret     c
        ld      e,a
        inc     d
        ret

extension:
        .asciz  ".CSV"
list_title:
        .asciz  "The profiles on this disc:"
unsaved:
        .asciz  "This will replace your unsaved profile."
load_prompt:
        .asciz  "Load"
not_a_profile:
        .asciz  "That is missing, or is not a profile of 2 to 40 points."
