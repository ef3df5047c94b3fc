; Filling four-sided facets on the mode 2 screen with a dither, clipped to it.
;
; Each edge is traced into `bounds`, and then the lines between left and right bounds are painted. A pixel
; belongs to a facet if its centre does. An edge is traced the same way whichever facet it serves, so neighbours
; meet with no gap.

        .include "cpc.inc"
        .include "screen.inc"

; In `bounds`, a line has two words: x * 32 on the left and on the right. The high byte is then the column.
        .equ    BOUNDS_BYTES, 4
        .equ    LEFT, 0
        .equ    RIGHT, 2
        .equ    NO_MORE_LINES, 0xff     ; as a left column

        .equ    POINT_BYTES, 4

        .include "quad_spans.inc"
        .include "quad_edges.inc"

        .macro  edge from, to
        ld      hl,(corners + \from * POINT_BYTES)
        ld      de,(corners + \to * POINT_BYTES)
        exx
        ld      hl,(corners + \from * POINT_BYTES + 2)
        ld      de,(corners + \to * POINT_BYTES + 2)
        call    trace_edge
        .endm

        .text

; fill_quad: fill a convex facet whose corners go anticlockwise.
; In:        HL = the address of corners 0 and 1, DE = that of corners 3 and 2; each is an x and a y, signed
;            and under 8,000 in size. A = the level, 0 to 16: 4A of the pixels of each 8x8 cell are lit
; Destroys:  every register but AF'
; Requires:  interrupts off
; Time:      about 1,200 us, 95 more a line and 4 a byte; an edge that leaves the screen takes 2,000 more
        public  fill_quad
        ld      (.Llevel),a
        push    de
        ld      de,corners
        .rept   2 * POINT_BYTES
        ldi
        .endr
        pop     hl
        .rept   2 * POINT_BYTES
        ldi
        .endr

        call    forget_edges
        edge    0, 1
        edge    1, 3
        edge    3, 2
        edge    2, 0
        ld      hl,top_line
        ld      a,(bottom_line)
        sub     (hl)
        ret     c
        ld      hl,lines_traced
        cp      (hl)
        jr      z,.Lpaint

        ; Rounding has dented it, so that some line crosses four edges. No triangle can do that.
        call    forget_edges
        edge    0, 1
        edge    1, 3
        edge    3, 0
        call    .Lpaint
        call    forget_edges
        edge    0, 3
        edge    3, 2
        edge    2, 0
.Lpaint:
        ld      a,0
        patched_byte .Llevel
        jp      paint_lines

forget_edges:
        ld      hl,0xff
        ld      (top_line),hl
        ld      a,h
        ld      (lines_traced),a
        ret

        .bss
corners:
        .skip   4 * POINT_BYTES
; These three are about the left edges.
top_line:
        .skip   1
bottom_line:                            ; the one after the last
        .skip   1
lines_traced:
        .skip   1
bounds: .skip   (SCREEN_HEIGHT + 1) * BOUNDS_BYTES
