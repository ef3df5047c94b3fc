; The first byte of each record that fill_triangles reads. docs/firmware.md has the layouts.
; A triangle's is its form + its shape, plus FILL_DITHERED if its pattern changes from row to row.

        .equ    FILL_END, 0

        .equ    FILL_SHORT, 3           ; forms
        .equ    FILL_TALL, 21
        .equ    FILL_INCLUSIVE, 39

        .equ    FILL_WINDOW, 21         ; in a film, which has only the short form; a column page follows

        .equ    FILL_FLAT, 0            ; shapes: a level top or bottom, or a corner halfway down one side
        .equ    FILL_CORNER_LEFT, 3
        .equ    FILL_CORNER_RIGHT, 6

        .equ    FILL_DITHERED, 9
