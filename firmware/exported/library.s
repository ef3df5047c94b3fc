; The library that `tribeam export library` writes. docs/library.md describes its calls.
;
; It is for other people's programs, so it leaves the alternate registers alone, and runs with interrupts on.

        .include "cpc.inc"

        .equ    CORNER_WORDS, 6

        .section .front,"x"

; In the order of library_calls in sim/scene/exported/library.cpp.
        jp      start
        jp      triangle_fill
        jp      box_erase
        jp      clear
        jp      display_flip
        jp      draw_on
        jp      display_set_inks
        jp      leave
        jp      fill_for_basic

start:  call    display_start
        call    display_turn_to_front
        call    clear
        call    display_turn_page
clear:  ld      hl,whole_screen
        jp      box_erase

leave:  call    display_turn_to_front
        jp      display_leave

; In: HL = the page
draw_on:
        ld      a,h
        and     0xc0
        ld      (display_page),a
        ret

; BASIC's CALL gives A = the number of values, and IX = those values as words, the last one first.
fill_for_basic:
        push    ix
        pop     hl
        ld      de,triangle_pens + 1
        ld      c,(hl)
        sub     CORNER_WORDS + 1
        jr      z,.Lpen
        dec     a
        ret     nz
        inc     hl
        inc     hl
.Lpen:  ld      a,c
        ld      (de),a
        dec     de
        ld      a,(hl)
        ld      (de),a
        inc     hl
        inc     hl
        ld      b,CORNER_WORDS
.Lword: ld      c,(hl)
        inc     hl
        ld      a,(hl)
        inc     hl
        dec     de
        ld      (de),a
        ld      a,c
        dec     de
        ld      (de),a
        djnz    .Lword
        ex      de,hl
        jp      triangle_fill

whole_screen:
        .word   0, 0, 0x7fff, 0x7fff
