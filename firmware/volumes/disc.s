; Naming, reading and writing whole files, through the system's routines.

        .include "volumes.inc"
        .include "system.inc"

        .equ    LONGEST_NAME, 8
        .equ    EXTENSION_BYTES, 4

        .text

; ask_name: on the bottom row.
; In:        HL = the prompt, DE = the extension
; Out:       carry if the user gives none
        public  ask_name
        ld      (prompt),hl
        ld      (extension),de
.Lask:  ld      hl,(prompt)
        ld      a,MESSAGE_ROW
        call    print_row
        ld      hl,how_to_name
        call    print_text
        call    read_line
        ret     c
        ld      a,b
        sub     1
        ret     c
        ld      de,name
        ld      b,0
.Lletter:
        ld      a,(hl)
        or      a
        jr      z,.Lextension
        cp      '.'
        jr      z,.Lown_extension
        call    is_for_names
        jr      nc,.Lbad
        ldi
        inc     bc
        inc     b
        ld      a,b
        cp      LONGEST_NAME + 1
        jr      c,.Lletter
.Lbad:  ld      hl,bad_name
        ld      a,MESSAGE_ROW - 1
        call    print_row
        jr      .Lask
.Lown_extension:
        push    de
        ld      de,(extension)
.Lcompare:
        ld      a,(de)
        cp      (hl)
        jr      nz,.Lcompared
        inc     hl
        inc     de
        or      a
        jr      nz,.Lcompare
.Lcompared:
        pop     de
        jr      nz,.Lbad
.Lextension:
        ld      a,b
        or      a
        jr      z,.Lbad
        add     a,EXTENSION_BYTES
        ld      (name_length),a
        ld      (name_dot),de
        ld      hl,(extension)

; set_extension: the name gets the one at HL, which starts with its dot. Keeps the carry.
        public  set_extension
        ld      de,(name_dot)
        ld      bc,EXTENSION_BYTES + 1
        ldir
        ret

; Carry if A may be in a name.
is_for_names:
        cp      '-'
        scf
        ret     z
        sub     '0'
        cp      10
        ret     c
        sub     'A' - '0'
        cp      26
        ret

; ask_save_name: as ask_name, for the extension at DE. The spare page gets the screen, and finish_saving puts it back.
        public  ask_save_name
        push    de
        call    screen_to_spare
        pop     de
        ld      hl,save_prompt
        jp      ask_name

; ask_to_replace: carry if the user wants to keep the file.
        public  ask_to_replace
        ld      hl,name
        ld      a,MESSAGE_ROW
        call    print_row
        ld      hl,replace_prompt
        call    print_text
; The simulator tells a script that its keys ran out here.
        public  asks_to_replace
        call    key_wait
        cp      'Y'
        ret     z
        cp      'N'
        scf
        ret     z
        cp      KEY_ESC
        jr      nz,asks_to_replace
        scf
        ret

; file_exists: carry if so.
        public  file_exists
        ld      hl,succeed
        jr      .Lopen

; read_file: into file_text.
; Out:       carry, and BC = its length, if it is there and fits
        public  read_file
        ld      hl,read_if_it_fits
.Lopen: push    hl
        system  TEXT_OFF                ; or the system would print that it is missing
        ld      iy,OPEN_TO_READ
        call    open_file
        pop     hl
        call    c,at_hl
        push    af
        push    bc
        system  CLOSE_READING
        system  TEXT_ON
        pop     bc
        pop     af
        ret

at_hl:  jp      (hl)

; BC = the length in the file's header. It is 0 for a file with no header, which the system cannot read whole.
read_if_it_fits:
        ld      h,b
        ld      l,c
        dec     hl
        ld      a,h
        cp      LONGEST_FILE_TEXT >> 8
        ret     nc
        push    bc
        ld      hl,file_text
        system  READ_ALL
        pop     bc
succeed:
        ret

; write_file: DE bytes from HL.
; Out:       carry if all is well
        public  write_file
        push    hl
        push    de
        ld      iy,OPEN_TO_WRITE
        call    open_file
        pop     de
        pop     hl
        ret     nc
        ld      bc,0
        ld      a,BINARY_FILE
        system  WRITE_ALL
        push    af
        system  CLOSE_WRITING
        pop     bc
        sbc     a,a
        and     c
        rra
        ret

; finish_saving: put the screen back, since the system prints its own complaints. Then say how it went.
; In:        carry if all is well
        public  finish_saving
        call    spare_to_screen
        ld      hl,failed
        jp      nc,tell
        ld      hl,saved
        jp      tell_briefly

; By the routine at IY.
open_file:
        ld      a,(name_length)
        ld      b,a
        ld      hl,name
        ld      de,disc_buffer
        jp      system_call

save_prompt:
        .asciz  "Save as"
how_to_name:
        .asciz  " (a name and RETURN, or ESC): "
bad_name:
        .asciz  "A name is 1 to 8 letters, digits or dashes."
replace_prompt:
        .asciz  " exists. Replace it, Y or N?"
saved:  .asciz  "Saved."
failed: .asciz  "The file could not be written. Is the disc full or locked?"

        .section .far,"b"
prompt: .skip   2
extension:
        .skip   2
name_dot:
        .skip   2
name_length:
        .skip   1
name:   .skip   LONGEST_NAME + EXTENSION_BYTES + 1
