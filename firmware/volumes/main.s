; Volumes, after Herve Masson: sketch a profile, and see it as a lit solid of revolution.

        .include "volumes.inc"

        .text

        public  start
        call    screen_start
        call    sort_clear
new_profile:
        call    edit_profile
        call    ask_shape
        jr      .Llight
new_light:
        call    start_questions
.Llight:
        call    ask_light
; The benchmark times a picture by these two labels.
        public  answered
        call    prepare_solid
        call    draw_solid
        public  drawn
next_command:
        call    key_wait
obey:   cp      'R'
        jr      z,new_light
        cp      'N'
        jr      z,new_profile
        cp      'Q'
        jp      z,system_quit
        cp      'S'
        jr      z,.Lsave
        cp      'A'
        jr      z,.Lspin
        ld      hl,commands
        cp      'W'
        jr      nz,tell
        call    draw_wire_frame
        jr      next_command
.Lspin: call    spin
        jr      next_command
.Lsave: call    save_picture
        jr      nc,next_command

; Shows the text at HL over the picture until a key, which then counts as a command.
tell:   push    hl
        call    screen_to_spare
        pop     hl
        ld      a,MESSAGE_ROW
        call    print_row
        call    key_wait
        push    af
        call    spare_to_screen
        pop     af
        jr      obey

        public  commands
        .asciz  "R relight   S save   W wire frame   A spin   N new profile   Q quit"
