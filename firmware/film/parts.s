; The film player's commands for showing a frame, and for going on from one part to the next.

        .include "film.inc"

        .equ    USUAL_R4, 38            ; 39 rows of 8 lines
        .equ    NEXT_R4, film_next_part + 4
        .equ    NEXT_R7, film_next_part + 7

        .text

; Takes the clock's request, and the least number of fields that the frame stays up.
        public  show_frame
        take    c, e, d
        push    hl
        ld      (clock_next_hold),de
        bit     NEW_PART_BIT,c
        call    nz,make_up_for_new_r7
        ld      hl,clock_request
        public  frame_wait
        ld      (hl),c
.Lwaiting:
        ld      a,(hl)
        or      a
        jr      nz,.Lwaiting
        bit     NEW_PART_BIT,c
        call    nz,part_begun

        ld      hl,(film_frames_left)
        ld      a,h
        or      l
        jr      z,.Lcounted
        dec     hl
        ld      (film_frames_left),hl
        ld      a,h
        or      l
        jr      z,.Lpart_is_over
.Lcounted:
        call    take_notice
        jr      z,.Lpart_goes_on
        ld      hl,(clock_hold_fields)
        add     hl,de
        ex      de,hl
        ld      hl,(clock_part_fields)
        sbc     hl,de
        jr      c,.Lpart_is_over
.Lpart_goes_on:
        pop     hl
        jp      next_command
.Lpart_is_over:
        pop     hl
        call    take_notice
        ld      hl,0                    ; a timed part's last frame stays until that time, and no longer
        jr      z,. + 5
        ld      (clock_hold_fields),hl
        ld      hl,film_after_part
        jp      go_to

; Out:       DE = film_notice_fields, and Z if the part is not timed
take_notice:
        ld      de,(film_notice_fields)
        ld      a,d
        or      e
        ret

; A lone page has its time on show before it is erased. Takes how many of its hold's fields may then be left.
        public  pause
        take    e, d
        push    hl
.Lon_show:
        ld      hl,(clock_hold_fields)
        scf
        sbc     hl,de
        jr      nc,.Lon_show
        jr      .Lpart_goes_on

; A screen of another height has its VSYNC on another row. If R7 alone changed, one field would be too long or too
; short, and the picture would jump. So the CRTC's frame in which the part changes gains or loses the difference.
make_up_for_new_r7:
        ld      a,(present_r7)
        add     a,USUAL_R4
        ld      hl,NEXT_R7
        sub     (hl)
        ld      (NEXT_R4),a
        ret

; R4 and R7 are set once that frame has ended, and before the next reaches the old R7 or the new. The third interrupt
; after VSYNC is always such a time, except for the shortest screens. They need the fourth.
; The simulator counts the parts by this label.
        public  part_begun
        ld      a,(NEXT_R7)
        ld      hl,present_r7
        cp      (hl)
        ret     z
        ld      (hl),a
        cp      20
        jr      nc,.Lthird
        halt
.Lthird:
        halt
        halt
        halt
        ld      a,USUAL_R4
        ld      (NEXT_R4),a
        ld      hl,film_next_part
        ld      a,8
        jp      crtc_load

        public  film_first_screen       ; R0 to R7, which the host writes
        .fill   7, 1, 0
present_r7:
        .byte   0

; Settings, which each part's commands write.
        public  film_frames_left        ; 0 for no limit
        .word   0
film_notice_fields:                     ; the part ends this much before its time, so that the next is ready by then
        .word   0
film_after_part:
        .fill   3, 1, 0
