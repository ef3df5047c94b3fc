; Saving the picture, as OCP Art Studio does: NAME.SCR has the page, and NAME.PAL its mode and inks.

        .include "volumes.inc"

; A palette has the mode and two bytes about animation. Then each pen and the border has twelve colours to go through.
        .equ    PALETTE_BYTES, 239
        .equ    FIRST_COLOUR, 3
        .equ    COLOURS_A_PEN, 12
        .equ    PENS_AND_BORDER, 17
        .equ    BLACK, SET_INK + 20
        .equ    WHITE, SET_INK + 11

        .text

        public  save_picture
        call    make_palette
        ld      de,screen_extension
        call    ask_save_name
        call    nc,may_replace
        call    spare_to_screen
        ret     c
        ld      hl,screen_extension
        call    set_extension
        ld      hl,SCREEN_PAGE << 8
        ld      de,PAGE_BYTES
        call    write_file
        call    c,save_palette
        jp      finish_saving

; Carry if all is well. Our own palette is not written again, since AMSDOS would make it the picture's NAME.BAK.
save_palette:
        call    name_palette
        call    is_own_palette
        scf
        ret     z
        ld      hl,palette
        ld      de,PALETTE_BYTES
        jp      write_file

; Carry if the user wants to keep a file. A palette with no picture is asked about too, unless it is our own.
may_replace:
        call    file_exists
        jp      c,ask_to_replace
        call    name_palette
        call    file_exists
        ret     nc
        call    is_own_palette
        jp      nz,ask_to_replace
        ret

; Z and no carry if the named file holds the same as `palette`.
is_own_palette:
        call    read_file
        sbc     a,a
        and     c                       ; its length, or 0 if it could not be read
        cp      PALETTE_BYTES
        ret     nz
        ld      b,a
        ld      hl,file_text
        ld      de,palette
.Lcompare:
        ld      a,(de)
        cp      (hl)
        ret     nz
        inc     hl
        inc     de
        djnz    .Lcompare
        ret

name_palette:
        ld      hl,palette_extension
        jp      set_extension

make_palette:
        ld      hl,palette
        ld      (hl),2
        inc     hl
        ld      de,palette_runs
.Lrun:  ld      a,(de)
        or      a
        ret     z
        ld      b,a
        inc     de
        ld      a,(de)
        inc     de
.Lfill: ld      (hl),a
        inc     hl
        djnz    .Lfill
        jr      .Lrun

; After the mode: how many bytes of each value.
palette_runs:
        .byte   FIRST_COLOUR - 1, 0
        .byte   COLOURS_A_PEN, BLACK
        .byte   COLOURS_A_PEN, WHITE
        .byte   (PENS_AND_BORDER - 2) * COLOURS_A_PEN, BLACK
        .byte   PALETTE_BYTES - FIRST_COLOUR - PENS_AND_BORDER * COLOURS_A_PEN, 0
        .byte   0

screen_extension:
        .asciz  ".SCR"
palette_extension:
        .asciz  ".PAL"
