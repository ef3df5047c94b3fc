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

; ask_questions: from number C up to, but not including, number B. The first is number 0.
; The up key goes back a question, even to those before C.
; Out:       carry if the user went back from the very first
        public  ask_questions
        ld      (number),bc
        call    screen_clear
        xor     a
        ld      (last_key),a
        ld      hl,title
        call    print_row
        ld      a,1
        call    print_row
        ld      a,LOW_LIST_ROW - 1
        call    print_row
        ld      hl,picture_letters
        ld      de,LOW_LIST_ROW << 8
        call    list_commands
.Lquestion:
        call    find_question
        call    ask
        push    af
        call    nc,keep_answer
        ld      h,MESSAGE_ROW
        call    print_new_row
        pop     af
        ld      hl,number
        jr      c,.Lback
        inc     (hl)
        ld      a,(hl)
        inc     hl
        cp      (hl)
        jr      nz,.Lquestion
        ret
.Lback: call    question_row
        ld      h,a
        call    print_new_row
        ld      hl,number
        dec     (hl)
        jp      p,.Lquestion
        scf
        ret

; IX = the question that `number` counts to.
find_question:
        ld      hl,rotation_x
        ld      a,(number)
.Lnext: push    hl
        pop     ix
        sub     1
        ret     c
        ld      de,PROMPT
        add     hl,de
        call    skip_text
        jr      .Lnext

; A = the question's row. An empty row separates the shape from the light.
question_row:
        ld      a,(number)
        cp      SHAPE_QUESTIONS
        sbc     a,-FIRST_ROW - 1
        ret

; Asks the question at IX until the answer is in its range, and sets its VALUE. Carry after the up key.
ask:    ld      de,PROMPT
        call    field_address
        call    question_row
        call    print_row
        ld      hl,brackets
        call    print_text
        push    hl
        call    print_default
        pop     hl
        call    print_text
        ld      a,ANSWER_COLUMN
        ld      (print_place),a
        ld      a,(last_key)
        cp      KEY_DOWN                ; it takes all the rest as they are
        jr      z,.Ldefault
        call    read_line
        ld      (last_key),a
        jr      nc,.Lanswered
        cp      KEY_UP
        scf
        ret     z
        jr      ask
.Lanswered:
        inc     b
        djnz    .Lread
.Ldefault:
        call    print_default
.Lread: ld      (answer),hl
        call    parse_decimal
        call    nc,check_range
        jr      c,.Lout_of_range
        ld      a,(number)
        cp      SHAPE_QUESTIONS - 1
        call    z,check_facets
        scf
        ccf
        ret     nz
        push    hl
        ld      hl,too_many_facets
        call    complain
        pop     hl
        call    print_number
        jr      ask
.Lout_of_range:
        load    h, l, COMPLAINT
        call    complain
        jr      ask

; Leaves HL at its text.
print_default:
        ld      de,DEFAULT
        call    field_address
        push    hl
        call    print_text
        pop     hl
        ret

; HL = the most meridians for this profile, and Z if the answer is over that.
check_facets:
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
        sbc     a,a
        add     hl,de
        inc     a
        ret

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
        ret

complain:
        xor     a
        ld      (last_key),a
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

title:  .asciz  "Type a number, then RETURN. RETURN alone takes the value in brackets."
        .asciz  "The down key takes all the rest as they are. The up key goes back."
        .asciz  "Once the solid is drawn (any other key shows these again):"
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
number: .skip   2                       ; of this question, and of the one to stop before
last_key:
        .skip   1
answer: .skip   2
