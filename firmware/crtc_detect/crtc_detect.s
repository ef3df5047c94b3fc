; Finds out which type of CRTC the machine has, prints it, and leaves the number at &8002.

        .include "example.inc"

        .equ    SCREEN, 0xc000
        .equ    CRTC_STATUS, 0xbe00
        .equ    CRTC_READ, 0xbf00
        .equ    STATUS_IN_BORDER, 0x20
        .equ    PPI_PORT_C, 0xf600
        .equ    PPI_CONTROL, 0xf700

        .text
        jr      start
crtc_type:
        .byte   0xff

start:  set_up  usual_screen, 1, inks, 4
        fill_page SCREEN, 0
        call    detect
        ld      (crtc_type),a
        put_text SCREEN, 11, 18, 0xff, "CRTC TYPE "
        ld      a,(crtc_type)
        add     a,'0'
        ld      c,0xf0
        call    text_glyph
        jr      .

; Out: A = the type. Requires R12 to be other than 0, and the usual screen.
detect: ld      c,12
        call    read_register
        jr      z,.Lone_or_two          ; which cannot read R12
        ld      c,20
        call    read_register
        ret     z                       ; type 0; the ASICs decode three bits, and give R12 again

        ; The Plus's PPI keeps its outputs when its directions are set.
        ld      bc,PPI_CONTROL + 0x01   ; set bit 0 of port C
        out     (c),c
        ld      c,0x82
        out     (c),c
        ld      b,PPI_PORT_C >> 8
        in      a,(c)
        and     1
        neg
        add     a,4
        ret

; Only type 1 has a status bit that tells the display from the border.
.Lone_or_two:
        call    wait_for_next_vsync
        ld      b,CRTC_STATUS >> 8
        in      l,(c)
        delay   (156*LINE_US)
        in      a,(c)
        xor     l
        and     STATUS_IN_BORDER
        ld      a,1
        ret     nz
        inc     a
        ret

; In: C = index. Out: A = the register, Z if it is 0.
read_register:
        ld      b,CRTC_SELECT >> 8
        out     (c),c
        ld      b,CRTC_READ >> 8
        in      a,(c)
        ret

usual_screen:
        crtc_table
inks:   .byte   BLUE, BRIGHT_YELLOW, PASTEL_CYAN, BRIGHT_WHITE
