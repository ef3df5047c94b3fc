; The profile editor, and the list of points that it leaves.

        .include "volumes.inc"

        .equ    MOST_X, 159
        .equ    MOST_Y, 99
        .equ    SHIFTED_STEP, 8
        .equ    CURSOR_ARM, 3           ; lines

        .text

; edit_profile: returns with two points or more.
        public  edit_profile
        ld      hl,0
        ld      (cursor_x),hl
        ld      (cursor_y),hl
        xor     a
        ld      (point_count),a
.Lredraw:
        call    draw_editor
.Lhelp: ld      hl,help
.Lsay:  ld      a,MESSAGE_ROW
        call    print_row
.Lkey:  call    show_coordinates
        call    invert_cursor
        call    key_wait
        push    af
        call    invert_cursor
        pop     af
        cp      KEY_RIGHT + 1
        jr      c,.Lmove
        cp      ' '
        jr      z,.Lfix
        cp      KEY_DEL
        jr      z,.Ltake_back
        cp      'Q'
        jp      z,system_quit
        cp      KEY_RETURN
        jr      nz,.Lhelp
        ld      a,(point_count)
        cp      2
        ret     nc
        ld      hl,too_few
        jr      .Lsay
.Lmove: call    move_cursor
        jr      .Lkey
.Lfix:  call    fix_point
        jr      nc,.Lhelp
        ld      hl,too_many
        jr      .Lsay
.Ltake_back:
        call    last_point
        jr      c,.Lkey
        ld      a,(point_count)
        dec     a
        sub     (ix+CROSSED_AXIS)
        ld      (point_count),a
        jr      .Lredraw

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
        ld      h,d
        ld      l,e
        call    size_of
        scf
        sbc     hl,bc
        pop     hl
        ret     nc                      ; it would leave the screen
        ld      (hl),e
        inc     hl
        ld      (hl),d
        ret

size_of:
        bit     7,h
        ret     z
        negate  h, l
        ret

; fix_point: add the cursor's place; carry if there is no room. A line across the axis would give twisted
; facets, so it gets a point on the axis.
fix_point:
        call    crosses_axis
        sbc     a,a
        and     1
        ld      c,a
        ld      a,(point_count)
        add     a,c
        cp      MOST_POINTS
        ccf
        ret     c
        push    bc
        dec     c
        call    z,add_axis_point
        ld      hl,(cursor_x)
        ld      de,(cursor_y)
        call    add_point
        pop     bc
        ld      (ix+CROSSED_AXIS),c
        or      a
        ret

; Carry if the last point, left in IX, and the cursor are on opposite sides.
crosses_axis:
        call    last_point
        ccf
        ret     nc
        field_times RADIUS, cursor_x
        rla
        ret

add_axis_point:
        ld      hl,(cursor_y)
        load    d, e, HEIGHT
        or      a
        sbc     hl,de
        push    hl
        load    h, l, RADIUS
        call    size_of
        push    hl
        ex      de,hl
        ld      hl,(cursor_x)
        call    size_of
        add     hl,de
        ld      b,h
        ld      c,l
        pop     hl
        xor     a
        ld      d,a
        .rept   6
        add     hl,hl
        .endr
        ld      e,h
        ld      h,l
        ld      l,a
        call    divide                  ; the fraction of the line that is before the axis
        ex      de,hl
        pop     bc
        call    multiply_fraction
        load    d, e, HEIGHT
        add     hl,de
        ex      de,hl
        ld      hl,0

; HL = radius, DE = height.
add_point:
        push    hl
        push    de
        ld      hl,point_count
        inc     (hl)
        call    last_point
        pop     de
        pop     hl
        store   h, l, RADIUS
        store   d, e, HEIGHT
        ld      (ix+CROSSED_AXIS),0

; Marks the point at IX, and joins it to the one before.
draw_point:
        load    b, c, RADIUS
        load    d, e, HEIGHT
        call    to_screen
        ld      (line_end),bc
        ld      (line_end + 2),de
        ld      hl,plot
        ld      a,1
        call    draw_cross
        push    ix
        pop     hl
        ld      de,profile
        or      a
        sbc     hl,de
        ret     z
        load    b, c, (RADIUS-POINT_RECORD)
        load    d, e, (HEIGHT-POINT_RECORD)
        call    to_screen
        ld      (line_start),bc
        ld      (line_start + 2),de
        ld      hl,line_start
        ld      de,line_end
        jp      draw_line

; IX = the last point, or carry.
        public  last_point
        ld      a,(point_count)
        sub     1
        ret     c
        ld      ix,profile
        ret     z
        ld      b,a
        ld      de,POINT_RECORD
.Lon:   add     ix,de
        djnz    .Lon
        ret

draw_editor:
        call    screen_clear
        ld      bc,CENTRE_X
        ld      de,SCREEN_HEIGHT - 4
.Laxis: call    plot
        ld      a,e
        sub     4
        ld      e,a
        jr      nc,.Laxis
        ld      a,(point_count)
        or      a
        ret     z
        each_point draw_point
        ret

show_coordinates:
        ld      hl,0
        call    print_at
        ld      hl,labels
        ld      de,(cursor_x)
        call    .Llabelled
        ld      de,(cursor_y)
        call    .Llabelled
        ld      de,(point_count)
        ld      d,0
        call    .Llabelled
        jp      print_text
.Llabelled:
        call    print_text
        push    hl
        ex      de,hl
        call    print_number
        pop     hl
        ret

invert_cursor:
        ld      bc,(cursor_x)
        ld      de,(cursor_y)
        call    to_screen
        ld      hl,plot_inverted
        ld      a,CURSOR_ARM

; draw_cross: arms of A units round (BC, DE), by the routine at HL.
draw_cross:
        ld      (.Lplotter),hl
        push    af
        push    bc
        push    de
        ld      l,a
        ld      h,0
        ex      de,hl
        or      a
        sbc     hl,de
        ex      de,hl
        add     a,a
        inc     a
        ld      hl,0x0100               ; H and L are steps down and right
        call    .Lstroke
        pop     de
        pop     hl
        pop     af
        add     a,a
        ld      c,a
        ld      b,0
        sbc     hl,bc
        ld      b,h
        ld      c,l
        add     a,a
        inc     a
        ld      hl,0x0001
.Lstroke:
        push    af
        push    hl
        call    plot
        patched_word .Lplotter
        pop     hl
        inc     de
        bit     0,h
        jr      nz,.Lstepped
        dec     de
        inc     bc
.Lstepped:
        pop     af
        dec     a
        jr      nz,.Lstroke
        ret

; (BC, DE) from units to pixels.
to_screen:
        ld      hl,CENTRE_X
        add     hl,bc
        add     hl,bc
        ld      b,h
        ld      c,l
        ld      hl,CENTRE_Y
        or      a
        sbc     hl,de
        ex      de,hl
        ret

; See each_point in volumes.inc.
        public  for_each_band
        ld      a,(point_count)
        dec     a
        jr      .Leach
        public  for_each_point
        ld      a,(point_count)
.Leach: ld      (.Lroutine),hl
        ld      ix,profile
.Lnext: push    af
        call    0
        patched_word .Lroutine
        ld      de,POINT_RECORD
        add     ix,de
        pop     af
        dec     a
        jr      nz,.Lnext
        ret

labels: .asciz  "X "
        .asciz  "  Y "
        .asciz  "  Points "
        .asciz  "    "
help:   .asciz  "Cursor keys move, SHIFT by 8   SPACE fixes   DEL takes back   RETURN ends"
too_few:
        .asciz  "A profile needs two points or more: SPACE fixes one."
too_many:
        .asciz  "A profile holds 40 points at most: DEL takes one back, and RETURN ends it."

        .bss
        public  point_count
        .skip   1
cursor_x:
        .skip   2
cursor_y:
        .skip   2
line_start:
        .skip   4
line_end:
        .skip   4
        public  profile
        .skip   MOST_POINTS * POINT_RECORD
