; Part of fill.s: where each pixel of the standard screen is. For a film the host makes these tables, in
; sim/scene/film/filler.cpp, since each part may have its own screen.

; For each row of each screen page: its column page, and the high byte of its address.
        place   ROW_PAGES
        .irp    screen, 0x8000, 0xc000
        .set    .Ly, 0
        .rept   256
        .byte   COLUMN_PAGES + 2 * ((.Ly >> 3) & 3)
        .byte   (\screen + (.Ly & 7) * LINE_STRIDE + (.Ly >> 3) * ROW_BYTES) >> 8
        .set    .Ly, .Ly + 1
        .endr
        .endr

; For each x: the low byte of its address, and in the next page its page of widths.
        place   COLUMN_PAGES
fill_column_tables:
        .irp    quarter, 0, 1, 2, 3
        .set    .Lx, 0
        .rept   256
        .byte   \quarter * ROW_BYTES + .Lx / BYTE_PIXELS % ROW_BYTES
        .set    .Lx, .Lx + 1
        .endr
        .rept   256
        .byte   SPAN_PAGES + PHASE_PAGES * (.Lx % BYTE_PIXELS)
        .set    .Lx, .Lx + 1
        .endr
        .endr
