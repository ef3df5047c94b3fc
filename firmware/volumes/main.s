; Volumes, after Herve Masson: sketch a profile, and see it as a lit solid of revolution.
;
;   editor ──RETURN──► questions ──► picture
;     ▲                    ▲          │ │
;     │                    └──C, R────┘ │
;     └─────────────E, L, N─────────────┘
;
; A command may jump to the editor or the picture from any depth, since each starts with an empty stack.

        .include "volumes.inc"
        .include "system.inc"

        .text

        public  start
        call    screen_start
        call    sort_clear
        call    clear_sketch
        call    take_given_profile
edit_again:
        call    remember_sketch
        jp      editor

change_shape:
        ld      bc,SHAPE_QUESTIONS << 8
        jr      .Lask
change_light:
        ld      bc,ALL_QUESTIONS << 8 | SHAPE_QUESTIONS
        jr      .Lask
        public  make_solid
        ld      bc,ALL_QUESTIONS << 8
.Lask:  call    ask_questions
        jr      c,edit_again
; The benchmark times a picture by these two labels.
        public  answered
        ld      sp,SYSTEM_MEMORY
        xor     a
        ld      (is_editing),a
        call    prepare_solid
        call    draw_solid
        public  drawn
.Lcommand:
        ld      hl,.Lcommand            ; where the command returns to
        push    hl
        call    key_under_message
.Lobey: ld      hl,picture_commands
        jp      obey

; The list covers the picture until the next key, which counts as a command.
list_keys:
        call    screen_to_spare
        ld      hl,picture_commands
        ld      de,FIRST_LIST_ROW << 8
        call    list_commands
        call    key_over_spare
        jr      .Lobey

; resume: go back to the editor or the picture, with the sketch as it was remembered.
        public  resume
        call    restore_sketch
        ld      a,(is_editing)
        or      a
        jp      nz,editor
        call    build_profile
        jr      answered

        public  picture_commands
        command KEY_ESC, nothing, "ESC hides this"
        public  picture_letters
        command 'E', edit_again, "edit the points"
        command 'C', change_shape, "change the shape"
        command 'R', change_light, "relight, resize"
        command 'W', draw_wire_frame, "wire frame"
        command 'A', spin, "spin until a key"
        command 'S', save_picture, "save picture"
        command 'N', new_from_picture, "new profile"
        other_keys list_keys
