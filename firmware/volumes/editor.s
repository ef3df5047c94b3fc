; The editor's keys. One point is the chosen one: the last, until B or F chooses another.
; SPACE puts a new point after it.

        .include "volumes.inc"
        .include "system.inc"

        .equ    SHIFTED_STEP, 8

        .text

; editor: edit the sketch, with the cursor on the chosen point. It never returns.
; editor_with_key: the same, with a first key in A.
        public  editor
        ld      a,KEY_OTHER
        public  editor_with_key
        ld      sp,SYSTEM_MEMORY
        ld      (is_editing),a
        push    af
        call    cursor_to_chosen
        call    draw_editor
        pop     af
.Lobey: call    editor_obey
        call    editor_key
        jr      .Lobey

; editor_obey: do what the key in A says.
        public  editor_obey
        ld      hl,editor_commands
        jp      obey

; editor_key: A = the next key. The cursor and its rubber bands are on the screen only during the wait.
        public  editor_key
        call    show_coordinates
        call    invert_cursor
        call    key_under_message
        push    af
        call    invert_cursor
        pop     af
        ret

; The rows of the four cursor keys also serve to lay out the list.
        public  editor_commands
        command KEY_UP, move_cursor, "Cursor keys move,"
        command KEY_DOWN, move_cursor, "by 8 with SHIFT"
        command ' ', fix_point, "SPACE  fix a point"
        command KEY_RETURN, finish, "RETURN make the solid"
        command KEY_LEFT, move_cursor, ""
        command 'B', choose_earlier, "back a point"
        command 'F', choose_later, "forward a point"
        command 'M', move_point, "move it to the cursor"
        command KEY_DEL, take_point, "DEL delete it"
        command 'U', undo, "undo"
        command KEY_RIGHT, move_cursor, ""
        command 'N', new_from_editor, "new profile"
        other_keys nothing

; A = a cursor key.
move_cursor:
        ld      de,1
        call    key_shift
        jr      nz,.Lhas_step
        ld      e,SHIFTED_STEP
.Lhas_step:
        ld      hl,cursor_y
        ld      bc,MOST_Y
        cp      KEY_LEFT
        jr      c,.Lhas_axis
        ld      hl,cursor_x
        ld      c,MOST_X
.Lhas_axis:
        sub     KEY_DOWN
        cp      2
        jr      nc,.Lhas_sign
        negate  d, e
.Lhas_sign:
        push    hl
        ld      a,(hl)
        inc     hl
        ld      h,(hl)
        ld      l,a
        add     hl,de
        ex      de,hl
        call    is_within
        pop     hl
        ret     nc                      ; it would leave the screen
        ld      (hl),e
        inc     hl
        ld      (hl),d
        ret

; is_within: carry if DE is no more than BC in size. Destroys A and HL.
        public  is_within
        ld      h,d
        ld      l,e
        call    size_of
        scf
        sbc     hl,bc
        ret

finish: call    build_profile
        ld      a,(point_count)
        cp      2
        jp      nc,make_solid
        ld      hl,too_few
        jp      tell

choose_earlier:
        ld      hl,chosen
        ld      a,(hl)
        sub     1
        jr      .Lchoose
choose_later:
        ld      hl,chosen
        ld      a,(sketch_count)
        scf
        sbc     a,(hl)
        ld      a,(hl)
        inc     a
.Lchoose:
        jr      c,cursor_to_chosen
        ld      (hl),a
; With none chosen, it goes to the first point.
cursor_to_chosen:
        ld      a,(chosen)
        cp      1
        adc     a,0
        call    sketch_point
        ld      de,cursor
        ld      bc,SKETCH_POINT
        ldir
        ret

move_point:
        ld      a,(chosen)
        or      a
        ret     z
        call    begin_change
        call    delete_point
        call    try_point
        jp      draw_editor

take_point:
        ld      a,(chosen)
        or      a
        ret     z
        call    begin_change
        call    delete_point
        jp      draw_editor

undo:   call    swap_sketches
        jp      draw_editor

; A point at the end needs only its own line drawn.
fix_point:
        call    begin_change
        call    try_point
        ld      hl,sketch_count
        ld      a,(chosen)
        cp      (hl)
        jp      z,draw_point
        jp      draw_editor

; Puts the cursor's place after the chosen point. If that makes too many points, the whole change is taken back.
try_point:
        call    insert_point
        call    build_profile
        ret     nc
        call    restore_sketch
        ld      hl,too_many
        jp      tell

        public  too_few
        .asciz  "A profile needs two points or more."
too_many:
        .asciz  "A profile holds 40 points at most."

        .bss
        public  is_editing              ; 0 while the picture is shown
        .skip   1
        public  cursor
        public  cursor_x
        .skip   2
        public  cursor_y
        .skip   2
