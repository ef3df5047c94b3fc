; Spinning the solid about y, on two pages.

        .include "volumes.inc"

        .equ    TURN_A_FRAME, 65536 / 32
        .equ    FACETS_A_KEY_SCAN, 16

        .text

; spin: until a key. It leaves the solid as it was, on SCREEN_PAGE.
        public  spin
        ld      hl,SCREEN_HEIGHT
        ld      (shown_box),hl
        ld      (hidden_box),hl
        ld      hl,SCREEN_COLUMNS / 2 << 8 | SCREEN_COLUMNS
        ld      (shown_box + 2),hl
        ld      (hidden_box + 2),hl
        call    find_outside
        ld      (outside_sign),a
        ld      a,0
        ld      (key_seen),a
        rra
        ld      (hides_backs),a

; The simulator times each frame by these labels.
        public  frame_erase
        call    turn_page
        ld      de,(hidden_box)
        ld      bc,(hidden_box + 2)
        ld      a,d
        cp      e
        call    c,screen_clear_box
        public  frame_draw
        ld      hl,(angle_y)
        ld      de,TURN_A_FRAME
        add     hl,de
        ld      (angle_y),hl
        call    project_solid
        call    flip_watch_beam
        call    watch_keys
        call    find_box
        call    light_solid
.Lsome_facets:
        call    watch_keys
        ld      b,FACETS_A_KEY_SCAN
.Lfacet:
        push    bc
        call    draw_next_facet
        pop     bc
        jr      c,.Ldrawn
        djnz    .Lfacet
        jr      .Lsome_facets
.Ldrawn:
        ld      a,(screen_page)
        public  frame_wait
        call    flip_to_page
        public  frame_flipped
        ld      a,(key_seen)
        or      a
        jr      z,frame_erase

        public  frame_stop
        xor     a
        ld      (hides_backs),a
        ld      a,(screen_page)
        cp      SPARE_PAGE
        jr      z,.Lspare_on_show
        call    screen_to_spare
        call    turn_page
        call    flip_to_page
.Lspare_on_show:
        call    turn_page
        call    reset_rotation
        call    draw_solid
        ld      a,SCREEN_PAGE
        jp      flip_to_page

; A = the other page, which is now the one to draw on.
turn_page:
        ld      a,(screen_page)
        xor     SCREEN_PAGE ^ SPARE_PAGE
        ld      (screen_page),a
        ret

watch_keys:
        call    key_poll
        ret     z
        ld      (key_seen),a
        ret

; Notes what the frame will cover, as screen_clear_box takes it.
find_box:
        ld      hl,shown_box
        ld      de,hidden_box
        ld      bc,4
        ldir
        ld      hl,vertices + 2
        call    find_range
        call    clamp_y
        ex      de,hl
        call    clamp_y
        ld      h,e
        ld      (shown_box),hl

        ld      hl,vertices
        call    find_range
        call    .Lword_of
        ld      c,a
        ex      de,hl
        dec     hl
        call    .Lword_of
        inc     a
        ld      b,a
        add     a,a
        ld      l,a
        ld      a,b
        sub     c
        jr      nz,.Lhas_width
        inc     a
.Lhas_width:
        ld      h,a
        ld      (shown_box + 2),hl
        ret
.Lword_of:
        call    clamp_x
        .rept   4
        add     hl,hl
        .endr
        ld      a,h
        cp      SCREEN_COLUMNS / 2
        ret     c
        dec     a
        ret

; HL = the least and DE = the greatest of one coordinate of all the vertices, the first of which is at HL.
find_range:
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        dec     hl
        ld      d,b
        ld      e,c
        ld      a,(meridians + WHOLE)
        inc     a
        ld      ixh,a
.Lmeridian:
        ld      a,(point_count)
        ld      ixl,a
.Lvertex:
        ld      a,(hl)
        sub     c
        inc     hl
        ld      a,(hl)
        sbc     a,b
        jp      p,.Lnot_least
        ld      b,(hl)
        dec     hl
        ld      c,(hl)
        inc     hl
.Lnot_least:
        dec     hl
        ld      a,e
        sub     (hl)
        inc     hl
        ld      a,d
        sbc     a,(hl)
        jp      p,.Lnot_greatest
        ld      d,(hl)
        dec     hl
        ld      e,(hl)
        inc     hl
.Lnot_greatest:
        inc     hl
        inc     hl
        inc     hl
        dec     ixl
        jr      nz,.Lvertex
        dec     ixh
        jr      nz,.Lmeridian
        ld      h,b
        ld      l,c
        ret

        .bss
shown_box:
        .skip   4
hidden_box:
        .skip   4
key_seen:
        .skip   1
