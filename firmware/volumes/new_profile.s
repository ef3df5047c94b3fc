; The N key, which asks before it drops points that are not saved.
; A command that is typed in place of an answer keeps the points, and is obeyed.

        .include "volumes.inc"

        .text

; new_from_picture: a key that starts to draw counts as a yes. Keys files go straight on to draw after their N.
        public  new_from_picture
        call    is_unsaved
        jr      z,drop_sketch
.Lask:  ld      hl,picture_question
        call    tell
        call    key_under_message
        cp      'Y'
        jr      z,drop_sketch
        cp      ' '
        jr      z,drop_and_obey
        cp      KEY_RIGHT + 1
        jr      c,drop_and_obey
        ld      hl,picture_commands
        call    find_command
        jr      nz,.Lask
        jp      (hl)

; new_from_editor: only Y drops the points, since a cursor key is the likeliest one after a slip.
        public  new_from_editor
        ld      a,(sketch_count)
        or      a
        ret     z
        call    is_unsaved
        jr      z,drop_sketch
        ld      hl,editor_question
        call    tell
        call    editor_key
        cp      'Y'
        jp      nz,editor_obey

drop_sketch:
        ld      a,KEY_OTHER
; A = the editor's first key.
drop_and_obey:
        call    remember_sketch
        call    clear_sketch
        jp      editor_with_key

picture_question:
        .asciz  "Unsaved profile! ESC keeps it, P saves it. Y, SPACE or a cursor key drops it."
editor_question:
        .asciz  "Unsaved profile! ESC keeps it, P saves it, Y drops it."
