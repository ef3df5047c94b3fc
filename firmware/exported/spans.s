; The library's span code, which is the players' own, and the tables that lead to it.

        .include "cpc.inc"
        .include "fill_settings.inc"

        .equ    SPAN_PAGES, (FILL_ORIGIN >> 8) + 2

        .section .fill,"x"

; For each x, its byte. In the next page, the page of widths for a span that starts there.
        public  span_columns
        .set    .Lx, 0
        .rept   256
        .byte   .Lx / BYTE_PIXELS
        .set    .Lx, .Lx + 1
        .endr
        public  span_phases
        .rept   256
        .byte   SPAN_PAGES + PHASE_PAGES * (.Lx % BYTE_PIXELS)
        .set    .Lx, .Lx + 1
        .endr

        .include "fill_spans.inc"

; span_paint: paint up to 255 pixels, and go on at IY.
; In:        DE = the first byte, B = the low byte of the first x, A = -width, C = the pattern
; Destroys:  AF, DE, HL
        public  span_paint
        ld      l,b
        ld      h,span_phases >> 8
        ld      h,(hl)
        paint_span
