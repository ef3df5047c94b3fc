; A program of its own on the library: it moves a corner, then erases, fills and flips.

        .include "cpc.inc"

        .text

        .global start
start:  di
        ld      sp,0x4000
        ld      bc,GATE_ARRAY + MODE_1_ROMS_OFF
        out     (c),c
        ld      hl,crtc_values
        ld      a,14
        call    crtc_load
        ld      hl,inks
        ld      e,4
        call    inks_load

        .global next_frame
next_frame:
        ld      a,(page)
        xor     0x40                    ; &8000 and &C000 in turn
        ld      (page),a
        ld      h,a
        call    fill_select_page
        call    erase_page
        ld      hl,triangles
        inc     (hl)
        call    fill_frame
        ld      a,(page)
        call    flip_to_page
        jr      next_frame

page:   .byte   0xc0
crtc_values:
        .byte   63, 32, 42, 0x8e, 38, 0, 32, 34, 0, 7, 0, 0, 0x30, 0
inks:   .byte   20, 21, 23, 11
        .global triangles
triangles:                              ; x1, y1, x2, y2, x3, y3, pen
        .byte   0, 20, 40, 200, 215, 230, 2
        .byte   128, 120, 100, 190, 156, 190, 0x80 + 3
