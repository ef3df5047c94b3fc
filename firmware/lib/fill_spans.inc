; Part of fill.s: from a row's two ends to its pixels.
;
; A span's phase is the place of its first pixel in its byte. Phase and width give both masks and the number of
; whole bytes, so they choose the code: a routine of its own for a narrow span, and for a wide one
; its first byte followed by a jump into an unrolled run.
;
; Time:  8 us for each byte that is partly covered, 2 for each whole one and 1 to step from one to the next;
;        1 more if any is whole, and 7 more if the span is wide.

        .equ    NARROW_REACH, 15        ; pixels from the start of the first byte; more would overflow a page
        .equ    LONGEST_RUN, ROW_BYTES - 1
        .equ    RUN_START, 16           ; in its page, past the end of the narrow spans
        .equ    RUN_END, RUN_START + 2 * LONGEST_RUN

; In: L = left x. Out: DE = the row's first byte, H = the page of widths for its phase. Keeps A and L.
        .macro  locate_span
        pop     de                      ; [3] E = column page
        ld      h,e                     ; [1]
        ld      e,(hl)                  ; [2]
        inc     h                       ; [1]
        ld      h,(hl)                  ; [2]
        .endm

; In: A = -width, and what locate_span gives. Goes on at IY. Destroys AF, E and HL.
        .macro  paint_span
        ld      l,a                     ; [1]
        ld      l,(hl)                  ; [2]
        inc     h                       ; [1]
        jp      (hl)                    ; [1]
        .endm

; Paints pixels first to end - 1 of the byte at DE.
        .macro  paint_pixels first, end
        .if     (\end) - (\first) == 4
        ld      a,c                     ; [1]
        .else
        ld      a,(de)                  ; [2]
        xor     c                       ; [1]
        and     0xff - 0x11 * ((0x0f >> (\first)) - (0x0f >> (\end)))  ; [2]
        xor     c                       ; [1]
        .endif
        ld      (de),a                  ; [2]
        .endm

; Paints the next bytes with A.
        .macro  whole_bytes count
        .rept   \count
        inc     e                       ; [1]
        ld      (de),a                  ; [2]
        .endr
        .endm

        .macro  last_pixels count
        .if     \count
        inc     e                       ; [1]
        paint_pixels 0, \count
        .endif
        jp      (iy)                    ; [2]
        .endm

; The span from pixel `phase` of the byte at DE up to pixel `reach`, counted from the same byte.
        .macro  narrow_span phase, reach
.Lnarrow_\phase\()_\reach:
        .if     \reach == \phase
        jp      (iy)
        .elseif \reach <= 4
        paint_pixels \phase, \reach
        jp      (iy)
        .else
        paint_pixels \phase, 4
        .if     (\phase > 0) && (\reach >= 8)
        ld      a,c
        .endif
        whole_bytes (\reach / 4 - 1)
        last_pixels (\reach & 3)
        .endif
        .endm

; Any wider span that ends with `spare` pixels of a byte. Four more pixels take 4 from A and start the run two
; bytes sooner, so the entry is half of A plus a constant, which is found here from a run of 4.
        .macro  wide_span phase, spare
.Lwide_\phase\()_\spare:
        .set    .Lsample, 256 - (20 + \spare - \phase)
        rrca                            ; [1]
        add     a,0xff & (RUN_END - 8 - (.Lsample >> 1) - (.Lsample << 7))  ; [2]
        ld      l,a                     ; [1]
        ld      h,SPAN_PAGES + 3 * \spare + 2  ; [2]
        paint_pixels \phase, 4
        .if     \phase
        ld      a,c                     ; [1]
        .endif
        jp      (hl)                    ; [1]
        .endm

; Three pages: each width's entry, the spans of this phase, and the run that ends on this pixel.
        .macro  span_pages phase
        place   SPAN_PAGES + 3 * \phase
fill_widths_\phase:
        .byte   .Lnarrow_\phase\()_\phase - fill_span_\phase
        .set    .Lreach, \phase + 255
        .rept   .Lreach - NARROW_REACH
        .irp    spare, 0, 1, 2, 3
        .if     (.Lreach & 3) == \spare
        .byte   .Lwide_\phase\()_\spare - fill_span_\phase
        .endif
        .endr
        .set    .Lreach, .Lreach - 1
        .endr
        .irp    reach, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
        .if     \reach > \phase
        .byte   .Lnarrow_\phase\()_\reach - fill_span_\phase
        .endif
        .endr

fill_span_\phase:
        .irp    spare, 0, 1, 2, 3
        wide_span \phase, \spare
        .endr
        .irp    reach, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        .if     \reach >= \phase
        narrow_span \phase, \reach
        .endif
        .endr

        place   SPAN_PAGES + 3 * \phase + 2, RUN_START
fill_run_\phase:
        whole_bytes LONGEST_RUN
        last_pixels \phase
        .endm

; For each row of each screen page: its column page, and the high byte of its address.
        place   ROW_PAGES
        .global fill_row_tables
fill_row_tables:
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
        .set    .Lcolumn, 0
        .rept   ROW_BYTES
        .fill   4, 1, \quarter * ROW_BYTES + .Lcolumn
        .set    .Lcolumn, .Lcolumn + 1
        .endr
        .rept   ROW_BYTES
        .byte   SPAN_PAGES, SPAN_PAGES + 3, SPAN_PAGES + 6, SPAN_PAGES + 9
        .endr
        .endr

        span_pages 0
        span_pages 1
        span_pages 2
        span_pages 3
