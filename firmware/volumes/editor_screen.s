; The editor's screen: the axis, the sketch, the cursor and its rubber bands.

        .include "volumes.inc"

        .equ    CURSOR_ARM, 3           ; lines
        .equ    BAND_SHIFT, 5           ; a band has 32 dots, so that a long one is as quick as a short one

        .text

        public  draw_editor
        call    screen_clear
        ld      hl,editor_commands
        ld      de,FIRST_LIST_ROW << 8
        call    list_commands
        ld      bc,CENTRE_X
        ld      de,SCREEN_HEIGHT - 4
.Laxis: call    plot
        ld      a,e
        sub     4
        ld      e,a
        jr      nc,.Laxis
        ld      a,(sketch_count)
.Lpoint:
        or      a
        ret     z
        push    af
        call    draw_point
        pop     af
        dec     a
        jr      .Lpoint

; draw_point: mark point A, and join it to the one before.
        public  draw_point
        push    af
        call    pixel_of_point
        ld      (line_end),bc
        ld      (line_end + 2),de
        ld      hl,plot
        ld      a,1
        call    draw_cross
        pop     af
        dec     a
        ret     z
        call    pixel_of_point
        ld      (line_start),bc
        ld      (line_start + 2),de
        ld      hl,line_start
        ld      de,line_end
        jp      draw_line

        public  show_coordinates
        ld      hl,0
        call    print_at
        ld      hl,labels
        ld      de,(cursor_x)
        call    .Llabelled
        ld      de,(cursor_y)
        call    .Llabelled
        ld      a,(sketch_count)
        call    .Llabelled_byte
        ld      a,(chosen)
        call    .Llabelled_byte
        jp      print_text
.Llabelled_byte:
        ld      e,a
        ld      d,0
.Llabelled:
        call    print_text
        push    hl
        ex      de,hl
        call    print_number
        pop     hl
        ret

; Inverts a band from the cursor to point A. IX and IY go along it in 32nds of a pixel.
invert_band:
        call    pixel_of_point
        push    de
        push    bc
        call    pixel_of_cursor
        pop     hl
        or      a
        sbc     hl,bc
        ld      (.Lstep_x),hl
        pop     hl
        or      a
        sbc     hl,de
        ld      (.Lstep_y),hl
        ld      ix,1 << (BAND_SHIFT - 1)
        ld      iy,1 << (BAND_SHIFT - 1)
        ld      a,1 << BAND_SHIFT
.Lto_cursor:
        add     ix,bc
        add     iy,de
        dec     a
        jr      nz,.Lto_cursor
        ld      a,(1 << BAND_SHIFT) - 1
.Ldot:  push    af
        ld      h,c                     ; the dot before
        ld      l,e
        push    hl
        ld      de,0
        patched_word .Lstep_x
        add     ix,de
        push    ix
        pop     hl
        call    .Lwhole_pixels
        ld      b,d
        ld      c,e
        ld      de,0
        patched_word .Lstep_y
        add     iy,de
        push    iy
        pop     hl
        call    .Lwhole_pixels
        pop     hl
        ld      a,h
        cp      c
        jr      nz,.Lmoved
        ld      a,l
        cp      e
.Lmoved:
        call    nz,plot_inverted        ; twice on one pixel would put it out
        pop     af
        dec     a
        jr      nz,.Ldot
        ret
.Lwhole_pixels:
        xor     a
        .rept   8 - BAND_SHIFT
        add     hl,hl
        rla
        .endr
        ld      d,a
        ld      e,h
        ret

; invert_cursor: with a band to the chosen point, and another to the point after that.
; A second call puts the screen back.
        public  invert_cursor
        ld      a,(chosen)
        or      a
        call    nz,invert_band
        ld      hl,(sketch_count)       ; H = chosen
        ld      a,h
        cp      l
        inc     a
        call    c,invert_band
        call    pixel_of_cursor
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

; (BC, DE) = where the cursor, or point A, is on the screen.
pixel_of_cursor:
        ld      hl,cursor
        jr      .Lto_screen
pixel_of_point:
        call    sketch_point
.Lto_screen:
        call    load_point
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

labels: .asciz  "X "
        .asciz  "  Y "
        .asciz  "  Points "
        .asciz  "  Chosen "
        .asciz  "       "

        .bss
line_start:
        .skip   4
line_end:
        .skip   4
