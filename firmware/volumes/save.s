; Saving the picture. The spare page keeps it while the questions are on the screen.

        .include "volumes.inc"
        .include "system.inc"

        .equ    LONGEST_NAME, 8
        .equ    EXTENSION_BYTES, 4
        .equ    disc_buffer, vertices   ; every drawing lists them afresh

        .text

; save_picture: leaves the picture as it was.
; Out:       carry after a failed write, with HL = what to say
        public  save_picture
        call    screen_to_spare
        call    ask_name
        call    nc,ask_to_replace
        push    af
        call    spare_to_screen
        pop     af
        ccf
        ret     nc

        ld      iy,OPEN_TO_WRITE
        call    open_file
        jr      nc,.Lfailed
        ld      hl,SCREEN_PAGE << 8
        ld      de,PAGE_BYTES
        ld      bc,0
        ld      a,BINARY_FILE
        system  WRITE_ALL
        push    af
        system  CLOSE_WRITING
        pop     bc
        sbc     a,a
        and     c
        rra
        ccf
        ret     nc
.Lfailed:
        call    spare_to_screen         ; the disc system prints its own complaint
        ld      hl,failed
        scf
        ret

; Sets `name`, or returns carry if the user gives none.
ask_name:
        ld      hl,name_prompt
.Lask:  ld      a,MESSAGE_ROW
        call    print_row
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
        jr      .Lask
.Lown_extension:
        push    de
        ld      de,extension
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
        ld      hl,extension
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

; Carry if the file exists and the user wants to keep it.
ask_to_replace:
        system  TEXT_OFF
        ld      iy,OPEN_TO_READ
        call    open_file
        push    af
        system  CLOSE_READING
        system  TEXT_ON
        pop     af
        ret     nc
        ld      hl,name
        ld      a,MESSAGE_ROW
        call    print_row
        ld      hl,replace_prompt
        call    print_text
.Lanswer:
        call    key_wait
        cp      'Y'
        ret     z
        cp      'N'
        scf
        ret     z
        cp      KEY_ESC
        jr      nz,.Lanswer
        scf
        ret

; By the routine at IY.
open_file:
        ld      a,(name_length)
        ld      b,a
        ld      hl,name
        ld      de,disc_buffer
        jp      system_call

extension:
        .asciz  ".SCR"
name_prompt:
        .asciz  "Save as (RETURN alone for not at all): "
bad_name:
        .asciz  "A name is 1 to 8 letters, digits or dashes. Save as: "
replace_prompt:
        .asciz  " exists. Replace it, Y or N?"
failed: .asciz  "The picture could not be written. Is the disc full or locked? S tries again."

        .section .far,"b"
name_length:
        .skip   1
name:   .skip   LONGEST_NAME + EXTENSION_BYTES + 1
