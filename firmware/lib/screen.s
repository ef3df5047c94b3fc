; Addressing, clearing and copying pages of the mode 2 screen. Everything draws on the page in screen_page.

        .include "cpc.inc"
        .include "screen.inc"

        .equ    LINE_WORDS, SCREEN_COLUMNS / 2

        .text

; screen_start: mode 2, white on black, showing SCREEN_PAGE.
; Destroys:  AF, BC, E, HL
        public  screen_start
        ld      bc,GATE_ARRAY + MODE_2_ROMS_OFF
        out     (c),c
        ld      hl,.Lcrtc
        ld      a,14
        call    crtc_load
        ld      e,2
        jp      inks_load
.Lcrtc: .byte   63, 40, 46, 0x8e, 38, 0, 25, 30, 0, 7, 0, 0, SCREEN_PAGE >> 2, 0
        .byte   20, 11

; line_address: HL = the first byte of line A.
; Destroys:  AF
        public  line_address
        ld      l,a
        ld      h,line_starts >> 8
        ld      a,SCREEN_PAGE
        patched_byte screen_page
        .global screen_page
        inc     h
        or      (hl)
        dec     h
        ld      l,(hl)
        ld      h,a
        ret

; screen_clear: clear all 16 KB.
; Destroys:  AF, B, DE, HL
; Requires:  interrupts off
; Time:      34,000 us
        public  screen_clear
        ld      (.Lstack_of_clear),sp
        xor     a
        call    line_address
        ld      de,PAGE_BYTES
        add     hl,de
        ld      sp,hl
        ld      d,e
        ld      b,e
.Lclear:
        .rept   PAGE_BYTES / 256 / 2
        push    de
        .endr
        djnz    .Lclear
        ld      sp,0
        patched_word .Lstack_of_clear
        ret

; screen_clear_box: clear whole words.
; In:        D = first line, E = the line after the last, C = the column after the last, B = words (1..40)
; Destroys:  AF, BC, DE, HL
; Requires:  interrupts off; D < E, and the box on the screen
; Time:      (28 + 4B) us a line
        public  screen_clear_box
        ld      (.Lstack_of_box),sp
        ld      a,LINE_WORDS
        sub     b
        ld      (.Lrun_entry),a
        ld      a,(screen_page)
        ld      (.Lpage),a
        ld      a,c
        ld      (.Lcolumn),a
        ld      a,e
        sub     d
        ld      b,a
        ld      c,d
        ld      de,0
.Lline: ld      l,c
        ld      h,line_starts >> 8
        ld      a,(hl)
        inc     h
        ld      h,(hl)
        add     a,0
        patched_byte .Lcolumn
        ld      l,a
        ld      a,h
        adc     a,0
        patched_byte .Lpage
        ld      h,a
        ld      sp,hl
        jr      .
        patched_byte .Lrun_entry
        .rept   LINE_WORDS
        push    de
        .endr
        inc     c
        djnz    .Lline
        ld      sp,0
        patched_word .Lstack_of_box
        ret

; screen_to_spare, spare_to_screen: copy one page to the other.
; Destroys:  F but for the carry, BC, DE, HL
; Time:      98,300 us
        public  screen_to_spare
        ld      hl,SCREEN_PAGE << 8
        ld      de,SPARE_PAGE << 8
        jr      .Lcopy
        public  spare_to_screen
        ld      hl,SPARE_PAGE << 8
        ld      de,SCREEN_PAGE << 8
.Lcopy: ld      bc,PAGE_BYTES
        ldir
        ret

        .section .pages,"x"
line_starts:
        .irp    shift, 0, 8
        .set    line, 0
        .rept   256
        .byte   ((line & 7) * LINE_STRIDE + (line >> 3) * SCREEN_COLUMNS) >> \shift & 0xff
        .set    line, line + 1
        .endr
        .endr
