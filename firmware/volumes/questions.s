; The questions about the shape and the light. An answer is the next time's default.

        .include "volumes.inc"

        .equ    FIRST_ROW, 3
        .equ    ANSWER_COLUMN, 58
        .equ    ANSWER_TEXT, 17
        .equ    ONE, 65536

        .set    record_bytes, 0
        field   VALUE, 4
        field   LEAST, 4
        field   MOST, 4
        field   WHOLE_ONLY, 1
        field   COMPLAINT, 2
        field   DEFAULT, ANSWER_TEXT
        field   PROMPT, 0

        .macro  question name, text, number, least, most, whole_only, complaint
        public  \name
        .long   0, \least, \most
        .byte   \whole_only
        .word   \complaint
.Ldefault\@:
        .asciz  "\number"
        .org    .Ldefault\@ + ANSWER_TEXT
        .asciz  "\text"
        .endm

        .text

        public  start_questions
        call    screen_clear
        ld      hl,title
        xor     a
        call    print_row
        ld      a,FIRST_ROW
        ld      (row),a
        ld      hl,afterwards
        ld      a,MESSAGE_ROW - 4
        call    print_row
        ld      hl,commands
        ld      a,MESSAGE_ROW - 3
        jp      print_row

        public  ask_shape
        call    start_questions
        ld      ix,rotation_x
        ld      b,4
        call    ask_several
.Lmeridians:
        ld      ix,meridians
        call    ask
        ld      a,(point_count)
        dec     a
        ld      c,a
        ld      b,0
        ld      d,b
        ld      e,b
        ld      hl,MOST_FACETS
        call    divide
        ld      de,(meridians + WHOLE)
        or      a
        sbc     hl,de
        jr      nc,.Lfits
        add     hl,de
        push    hl
        ld      hl,too_many_facets
        call    complain
        pop     hl
        call    print_number
        jr      .Lmeridians
.Lfits: call    keep_answer
        ld      hl,row
        inc     (hl)
        ret

        public  ask_light
        ld      ix,scale
        ld      b,6

; B questions, from the one at IX, which moves on.
ask_several:
        push    bc
        call    ask
        call    keep_answer
        ld      de,PROMPT
        add     ix,de
.Lpast_prompt:
        ld      a,(ix+0)
        inc     ix
        or      a
        jr      nz,.Lpast_prompt
        pop     bc
        djnz    ask_several
        ret

; Asks the question at IX until the answer is in its range, and sets its VALUE.
ask:    ld      de,PROMPT
        call    field_address
        ld      a,(row)
        call    print_row
        ld      hl,brackets
        call    print_text
        push    hl
        ld      de,DEFAULT
        call    field_address
        call    print_text
        pop     hl
        call    print_text
        ld      a,ANSWER_COLUMN
        ld      (print_place),a
        call    read_line
        jr      c,ask
        inc     b
        djnz    .Lread
        ld      de,DEFAULT
        call    field_address
        push    hl
        call    print_text
        pop     hl
.Lread: ld      (answer),hl
        call    parse_decimal
        call    nc,check_range
        ret     nc
        load    h, l, COMPLAINT
        call    complain
        jr      ask

; Sets VALUE to DEHL; carry if the question doesn't allow it.
check_range:
        store   h, l, VALUE
        store   d, e, (VALUE+2)
        ld      a,h
        or      l
        and     (ix+WHOLE_ONLY)
        add     a,0xff
        ret     c
        .macro  is_below first, second
        ld      a,(ix+\first)
        sub     (ix+\second)
        .irp    byte, 1, 2, 3
        ld      a,(ix+\first+\byte)
        sbc     a,(ix+\second+\byte)
        .endr
        rla
        .endm
        is_below VALUE, LEAST
        ret     c
        is_below MOST, VALUE
        ret

keep_answer:
        ld      de,DEFAULT
        call    field_address
        ex      de,hl
        ld      hl,(answer)
        ld      bc,ANSWER_TEXT
        ldir
        ld      hl,row
        inc     (hl)
        ld      h,MESSAGE_ROW
        jp      print_new_row

complain:
        ld      a,MESSAGE_ROW
        jp      print_row

field_address:
        push    ix
        pop     hl
        add     hl,de
        ret

        question rotation_x, "Rotation about x, in degrees", 20, -360*ONE, 360*ONE, 0, not_an_angle
        question rotation_y, "Rotation about y", 0, -360*ONE, 360*ONE, 0, not_an_angle
        question rotation_z, "Rotation about z", 0, -360*ONE, 360*ONE, 0, not_an_angle
        question sweep, "Sweep, 0 to 360", 360, 0, 360*ONE, 0, not_a_sweep
        question meridians, "Meridians", 16, ONE, MOST_MERIDIANS*ONE, 0xff, not_meridians
        question scale, "Scale", 1, ONE/100-1, 10*ONE, 0, not_a_scale
        question ambient, "Ambient light, 0 to 16", 2, 0, 16*ONE, 0xff, not_ambient
        question strength, "Strength of the source, 2 to 16", 14, 2*ONE, 16*ONE, 0xff, not_a_strength
        question source_x, "Source x, to the right", -300, -999*ONE, 999*ONE, 0, not_a_place
        question source_y, "Source y, upwards", 300, -999*ONE, 999*ONE, 0, not_a_place
        question source_z, "Source z, towards you", 500, -999*ONE, 999*ONE, 0, not_a_place

title:  .asciz  "Volumes.  RETURN alone takes the value in brackets."
afterwards:
        .asciz  "Once the solid is drawn:"
brackets:
        .asciz  " ["
        .asciz  "]"
not_an_angle:
        .asciz  "An angle is a number from -360 to 360."
not_a_sweep:
        .asciz  "The sweep is a number from 0 to 360."
not_meridians:
        .asciz  "Meridians are a whole number from 1 to 200."
too_many_facets:
        .asciz  "That makes over 640 facets. The most meridians for this profile: "
not_a_scale:
        .asciz  "The scale is a number from 0.01 to 10."
not_ambient:
        .asciz  "The ambient light is a whole number from 0 to 16."
not_a_strength:
        .asciz  "The strength is a whole number from 2 to 16."
not_a_place:
        .asciz  "The source's place is a number from -999 to 999."

        .bss
row:    .skip   1
answer: .skip   2
