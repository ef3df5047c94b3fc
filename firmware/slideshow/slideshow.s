; Shows every .SCR file in turn. The spare page takes each one, and is on show while it is copied to the screen,
; so that it appears at once.

        .include "cpc.inc"
        .include "keys.inc"
        .include "screen.inc"
        .include "system.inc"

        .equ    ENTRY_BYTES, 14         ; of the catalogue: a mark, the name, the extension, the size
        .equ    NAME_BYTES, 8
        .equ    SHORTEST_SCREEN, PAGE_BYTES - 48  ; the last bytes never show, and many programs leave them out
        .equ    PAUSES_A_SLIDE, 286     ; with the copy and the flips, 3 s
        .equ    MESSAGE_ROW, 12

        .text

        public  start
        call    screen_start
        ld      a,SPARE_PAGE
        ld      (screen_page),a
        ld      hl,1
        ld      (pauses_left),hl
next_round:
        system  TEXT_OFF
        xor     a
        ld      (catalogue),a
        ld      de,catalogue
        system  CATALOGUE
        ld      ix,catalogue
        call    find_picture
        jr      nc,.Lpicture
        call    start_message
        ld      hl,no_pictures
        call    print_text
        call    show_slide
        jr      next_round
.Lpicture:
        push    ix
        call    load_picture
        call    nc,say_damaged
        call    show_slide
        pop     ix
        call    next_picture
        jr      nc,.Lpicture
        jr      next_round

; Moves IX on to the first picture from there, or returns carry.
next_picture:
        ld      de,ENTRY_BYTES
        add     ix,de
find_picture:
        ld      a,(ix+0)
        sub     1
        ret     c
        .set    place, 1 + NAME_BYTES
        .irp    letter, 'S', 'C', 'R'
        ld      a,(ix+place)
        and     0x7f                    ; the top bits mark read-only and hidden files
        cp      \letter
        jr      nz,next_picture
        .set    place, place + 1
        .endr
        ret

; Reads the file at IX into the spare page; carry if all is well.
load_picture:
        ld      de,name
        ld      bc,NAME_BYTES << 8
.Lletter:
        inc     ix
        ld      a,(ix+0)
        and     0x7f
        cp      ' '
        jr      z,.Lpadding
        ld      (de),a
        inc     de
        inc     c
.Lpadding:
        djnz    .Lletter
        ld      a,c
        add     a,4
        ld      hl,extension
        ld      c,5
        ldir
        ld      b,a
        ld      hl,name
        ld      de,disc_buffer
        system  OPEN_TO_READ
        jr      nc,.Lclose
        ld      hl,-SHORTEST_SCREEN
        add     hl,bc
        ld      bc,PAGE_BYTES - SHORTEST_SCREEN + 1
        or      a
        sbc     hl,bc
        jr      nc,.Lclose
        ld      hl,SPARE_PAGE << 8
        system  READ_ALL
.Lclose:
        push    af
        system  CLOSE_READING
        pop     af
        ret

say_damaged:
        call    start_message
        ld      hl,name
        call    print_text
        ld      hl,damaged
        jp      print_text

start_message:
        call    screen_clear
        ld      hl,MESSAGE_ROW << 8 | 14
        jp      print_at

; The simulator counts slides by these labels.
show_slide:
        public  frame_erase
        public  frame_draw
        public  frame_wait
        nop                             ; keeps the loop from passing them again
.Lpause:
        call    system_pause
        call    key_poll
        cp      'Q'
        jp      z,system_quit
        or      a
        jr      nz,.Lflip
        ld      hl,(pauses_left)
        dec     hl
        ld      (pauses_left),hl
        ld      a,h
        or      l
        jr      nz,.Lpause
.Lflip: ld      hl,PAUSES_A_SLIDE
        ld      (pauses_left),hl
        ld      a,SPARE_PAGE
        call    flip_to_page
        public  frame_flipped
        call    spare_to_screen
        ld      a,SCREEN_PAGE
        jp      flip_to_page

extension:
        .asciz  ".SCR"
no_pictures:
        .asciz  "There are no pictures here. In Volumes, S saves one."
damaged:
        .asciz  " is damaged, or is not a 16 KB screen."

        .bss
pauses_left:
        .skip   2

        .section .far,"b"
catalogue:
        .skip   DISC_BUFFER_BYTES
disc_buffer:
        .skip   DISC_BUFFER_BYTES
name:   .skip   NAME_BYTES + 5
