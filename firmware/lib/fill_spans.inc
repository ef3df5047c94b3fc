; Part of fill.s: from a row's two ends to its pixels.
;
; A span's phase is the place of its first pixel in its byte. Phase and width give both masks and the number of
; whole bytes, so they choose the code: a routine of its own for a narrow span, and for a wide one
; its first byte followed by a jump into an unrolled run.
;
; Time:  8 us for each byte that is partly covered, 2 for each whole one and 1 to step from one to the next;
;        1 more if any is whole, and 7 more if the span is wide (6 in mode 0, 8 in mode 2).
;        With FILL_ANY_WIDTH a step takes 2, except in a wide span that has spent 3 to find that it need not.

; In pixels from the start of the first byte. Any more would overflow a page.
        .if     FILL_MODE == 0
        .equ    NARROW_REACH, 12
        .elseif FILL_MODE == 1
        .equ    NARROW_REACH, 15
        .else
        .equ    NARROW_REACH, 8
        .endif

        .if     FILL_ANY_WIDTH && (FILL_MODE == 0)
        .equ    LONGEST_RUN, MOST_ROW_BYTES - 1
        .elseif FILL_MODE == 2
        .equ    LONGEST_RUN, 256 / BYTE_PIXELS - 1
        .else
        .equ    LONGEST_RUN, ROW_BYTES - 1
        .endif

; Sets .Lrun_page and .Lrun_start to the place of the run that ends with `spare` pixels of a byte.
        .macro  find_run spare
        .if     FILL_MODE == 2          ; these are short, so three share a page
        .set    .Lrun_page, SPAN_PAGES + PHASE_PAGES * BYTE_PIXELS + \spare / 3
        .set    .Lrun_start, \spare % 3 * 80
        .else
        .set    .Lrun_page, SPAN_PAGES + PHASE_PAGES * \spare + 2
        .set    .Lrun_start, 16         ; past the end of the narrow spans
        .endif
        .if     HAS_QUICK_RUNS          ; as late in the page as its last pixels allow: see wide_span
        .set    .Lrun_start, 246 - 2 * LONGEST_RUN
        .endif
        .endm

; In: L = left x. Out: DE = the row's first byte, H = the page of widths for its phase. Keeps L, and A if it is L.
        .macro  locate_span name
        .if     FILL_ANY_WIDTH
        pop     de                      ; [3] the start of the row
        ld      h,COLUMN_PAGES          ; [2]
        patched_byte .L\name\()_window
        ld      a,(hl)                  ; [2]
        add     a,e                     ; [1]
        ld      e,a                     ; [1]
        jr      nc,. + 3                ; [3]
        inc     d
        ld      a,l                     ; [1]
        .else
        pop     de                      ; [3] E = column page
        ld      h,e                     ; [1]
        ld      e,(hl)                  ; [2]
        .endif
        inc     h                       ; [1]
        ld      h,(hl)                  ; [2]
        .endm

; In: A = -width, and what locate_span gives. Goes on at IY. Destroys AF, DE and HL.
        .macro  paint_span
        ld      l,a                     ; [1]
        ld      l,(hl)                  ; [2]
        inc     h                       ; [1]
        jp      (hl)                    ; [1]
        .endm

; Paints pixels first to end - 1 of the byte at DE. Their mask has a bit for each, and repeats to fill the byte.
        .equ    ALL_PIXELS, (1 << BYTE_PIXELS) - 1
        .macro  paint_pixels first, end
        .if     (\end) - (\first) == BYTE_PIXELS
        ld      a,c                     ; [1]
        .else
        ld      a,(de)                  ; [2]
        xor     c                       ; [1]
        and     0xff - 0xff / ALL_PIXELS * ((ALL_PIXELS >> (\first)) - (ALL_PIXELS >> (\end)))  ; [2]
        xor     c                       ; [1]
        .endif
        ld      (de),a                  ; [2]
        .endm

; A row of ROW_BYTES never crosses a multiple of 256. Others can.
        .set    .Lmay_cross, FILL_ANY_WIDTH
        .macro  next_byte
        .if     .Lmay_cross
        inc     de                      ; [2]
        .else
        inc     e                       ; [1]
        .endif
        .endm

; Paints the next bytes with A.
        .macro  whole_bytes count
        .rept   \count
        next_byte
        ld      (de),a                  ; [2]
        .endr
        .endm

        .macro  last_pixels count
        .if     \count
        next_byte
        paint_pixels 0, \count
        .endif
        jp      (iy)                    ; [2]
        .endm

; The span from pixel `phase` of the byte at DE up to pixel `reach`, counted from the same byte.
        .macro  narrow_span phase, reach
.Lnarrow_\phase\()_\reach:
        .if     \reach <= BYTE_PIXELS
        paint_pixels \phase, \reach
        .if     \reach == \phase + 1
.Lempty_\phase:
        .endif
        jp      (iy)
        .else
        paint_pixels \phase, BYTE_PIXELS
        .if     (\phase > 0) && (\reach >= 2 * BYTE_PIXELS)
        ld      a,c
        .endif
        whole_bytes (\reach / BYTE_PIXELS - 1)
        last_pixels (\reach % BYTE_PIXELS)
        .endif
        .endm

; Any wider span that ends with `spare` pixels of a byte. Each further byte starts the run two bytes of code sooner.
; So the entry is A, scaled, plus a constant, which is found here from a sample: a run of one byte.
        .macro  wide_span phase, spare
.Lwide_\phase\()_\spare:
        find_run \spare
        .set    .Lrun_end, .Lrun_start + 2 * LONGEST_RUN
        .set    .Lsample, 256 - (2 * BYTE_PIXELS + \spare - \phase)
        .rept   FILL_MODE
        rrca                            ; [1]
        .endr
        add     a,0xff & (.Lrun_end - 2 - (.Lsample >> FILL_MODE) - (.Lsample << (8 - FILL_MODE)))  ; [2]
        ld      l,a                     ; [1]
        .if     HAS_QUICK_RUNS
        cp      e                       ; [1] from any E up to the entry, the span ends short of a multiple of 256
        sbc     a,a                     ; [1]
        add     a,.Lrun_page + 1        ; [2]
        ld      h,a                     ; [1]
        .else
        ld      h,.Lrun_page            ; [2]
        .endif
        paint_pixels \phase, BYTE_PIXELS
        .if     \phase
        ld      a,c                     ; [1]
        .endif
        jp      (hl)                    ; [1]
        .endm

; Calls a macro for each pixel of a byte, which is its last argument.
        .macro  each_pixel action, argument
        .irp    pixel, 0, 1, 2, 3, 4, 5, 6, 7
        .if     \pixel < BYTE_PIXELS
        \action \argument \pixel
        .endif
        .endr
        .endm

        .macro  wide_entry phase, spare
        .if     .Lreach % BYTE_PIXELS == \spare
        .byte   .Lwide_\phase\()_\spare - fill_span_\phase
        .endif
        .endm

        .macro  run spare
        find_run \spare
        place   .Lrun_page, .Lrun_start
fill_run_\spare:
        whole_bytes LONGEST_RUN
        last_pixels \spare
        .if     HAS_QUICK_RUNS
        place   .Lrun_page + 1, .Lrun_start
fill_quick_run_\spare:
        .set    .Lmay_cross, 0
        whole_bytes LONGEST_RUN
        last_pixels \spare
        .set    .Lmay_cross, 1
        .endif
        .endm

; A page with each width's entry, a page with the spans of this phase, and the run that ends on this pixel.
        .macro  span_pages phase
        place   SPAN_PAGES + PHASE_PAGES * \phase
fill_widths_\phase:
        .byte   .Lempty_\phase - fill_span_\phase
        .set    .Lreach, \phase + 255
        .rept   .Lreach - NARROW_REACH
        each_pixel wide_entry, \phase
        .set    .Lreach, .Lreach - 1
        .endr
        .irp    reach, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
        .if     (\reach > \phase) && (\reach <= NARROW_REACH)
        .byte   .Lnarrow_\phase\()_\reach - fill_span_\phase
        .endif
        .endr

fill_span_\phase:
        each_pixel wide_span, \phase
        .irp    reach, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        .if     (\reach > \phase) && (\reach <= NARROW_REACH)
        narrow_span \phase, \reach
        .endif
        .endr
        .if     FILL_MODE < 2
        run     \phase
        .endif
        .endm

        each_pixel span_pages
        .if     FILL_MODE == 2
        each_pixel run
        .endif
