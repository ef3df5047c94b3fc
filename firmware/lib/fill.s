; The triangle filler.
;
; A row costs one pass through a loop that steps both edges (fill_short.inc, fill_tall.inc) and one jump to
; code that knows the span's masks (fill_spans.inc). While a triangle is being filled:
;
;   C    the pattern: four pixels of the row        SP    the next row's entry in a row table
;   IY   where a span goes when it is painted       DE    the span's first byte
;
; The parts are one unit of assembly because they patch each other and share page numbers.
;
; Unless the assembler's --defsym says otherwise, it is for the 256x256 screen in mode 1, with interrupts off.
;
;   FILL_ORIGIN     where it is linked: a multiple of 512. The tables hold their own page numbers
;   FILL_MODE       0, 1 or 2
;   FILL_ANY_WIDTH  for rows that are not 64 bytes, or are over 256 pixels. An x then counts from a window's edge
;   FOR_FILM        interrupts stay on, the host makes the tables, and all triangles are in the short form

        .include "cpc.inc"
        .include "fill_records.inc"
        .include "fill_settings.inc"

        .equ    ROW_PAGES, FILL_ORIGIN >> 8     ; 2 for each screen page
        .equ    COLUMN_PAGES, ROW_PAGES + 4     ; 2 for each of the four rows that share 256 bytes, or for each window
        .equ    SPAN_PAGES, COLUMN_PAGES + 8    ; PHASE_PAGES for each pixel of a byte, and 3 more in mode 2
        .equ    STOP_PAGE, SPAN_PAGES + PHASE_PAGES * BYTE_PIXELS + 3 * (FILL_MODE / 2)  ; 2, for the tall forms
        .equ    RECORD_PAGE, STOP_PAGE + 2 * (1 - FOR_FILM)

; A = what turns the pattern in C into the next row's, by swapping its odd and even pixels. Destroys L.
        .macro  find_dither
        ld      a,c                     ; [1]
        rrca                            ; [1]
        xor     c                       ; [1]
        and     0x55                    ; [2]
        ld      l,a                     ; [1]
        add     a,a                     ; [1]
        or      l                       ; [1]
        .endm

        .macro  dither swap
        ld      a,c                     ; [1]
        xor     0                       ; [2]
        patched_byte \swap
        ld      c,a                     ; [1]
        .endm

; Having read a record, points SP at the row table entry in DE.
        .macro  leave_record
        ld      (.Lnext_record),sp      ; [6]
        ex      de,hl                   ; [1]
        ld      sp,hl                   ; [2]
        in_film ei                      ; [1] the handler mends a row table, but could not mend a record
        .endm

        .section .fill,"x"
        .global fill_row_tables
fill_row_tables:
        .if     !FOR_FILM
        .include "fill_tables.inc"
        .endif
        .include "fill_spans.inc"

        .if     !FOR_FILM
; A row table entry whose column page is STOP_PAGE - 1 leads every span here, so that a tall triangle need not
; count its rows. The entry is mended, and SP is left on it.
        place   STOP_PAGE
fill_stop_table:
        .fill   256, 1, STOP_PAGE
        place   STOP_PAGE + 1, STOP_PAGE
fill_stop:
        ld      e,0                     ; [2]
        patched_byte .Lstopped_column_page
        push    de                      ; [4]
        jp      0                       ; [3]
        patched_word .Lafter_stop
        .endif

        .macro  record_kinds form, first_kind
        place   RECORD_PAGE, \first_kind
        .irp    pattern, plain, dithered
        jp      fill_\form\()_flat_\pattern
        jp      fill_\form\()_left_\pattern
        jp      fill_\form\()_right_\pattern
        .endr
        .endm

        place   RECORD_PAGE, FILL_END
fill_record_kinds:
        jp      fill_end
        record_kinds short, FILL_SHORT
        .if     !FOR_FILM
        record_kinds tall, FILL_TALL
        record_kinds inclusive, FILL_INCLUSIVE
        .elseif FILL_ANY_WIDTH
        place   RECORD_PAGE, FILL_WINDOW
fill_window:
        ld      hl,(.Lnext_record)      ; [5]
        inc     hl                      ; [2]
        ld      a,(hl)                  ; [2]
        inc     hl                      ; [2]
        ld      (.Lnext_record),hl      ; [5]
        .irp    rows, lower, upper_left, upper_right
        ld      (.Lfill_short_\rows\()_plain_window),a  ; [4]
        ld      (.Lfill_short_\rows\()_dithered_window),a  ; [4]
        .endr
        jp      fill_next_record        ; [3]
        .endif

; fill_select_page: choose the page that the next fills go to.
; In:        A = the page's high byte, 0x80 or 0xc0
; Destroys:  AF
; Patches:   .Lrow_table
; Time:      13 us, excluding the call
        .global fill_select_page
fill_select_page:
        rlca                            ; [1]
        rlca                            ; [1]
        and     1                       ; [2]
        add     a,ROW_PAGES / 2         ; [2]
        ld      (.Lrow_table),a         ; [4]
        ret                             ; [3]

; fill_triangles: fill a list of triangles, first to last.
; unfill_triangles: the same, in pen 0.
; In:        HL = records, ended by FILL_END
; Out:       HL = first byte after FILL_END
; Destroys:  AF, BC, DE, IX, IY and the alternate registers
; Requires:  interrupts off, since SP reads the records and tables; code and tables in RAM
; Patches:   itself, and one row table entry at a time
; Time:      52 us, excluding the call, and for each triangle its spans (fill_spans.inc) and at most
;                          flat   with a corner   each row
;              short        57         96            32
;              tall        132        223            37
;              inclusive   141        241            46, and 7 where the edges have crossed
;              dithered    +12        +16            +4
;              any width                              +7
        .equ    OPCODE_NOP, 0x00
        .equ    OPCODE_JP_HL, 0xe9
        .global fill_triangles, unfill_triangles
unfill_triangles:
        ld      a,OPCODE_NOP            ; [2]
        jr      .Lbegin                 ; [3]
fill_triangles:
        ld      a,OPCODE_JP_HL          ; [2]
.Lbegin:
        ld      (.Lkeep_pattern),a      ; [4]
        ld      (.Lcallers_stack),sp    ; [6]
        ld      (.Lnext_record),hl      ; [5]

; Each kind of record is entered with DE = its first row's entry, C = its pattern and B = its fourth byte.
fill_next_record:
        in_film di                      ; [1]
        ld      sp,0                    ; [3]
        patched_word .Lnext_record
        pop     de                      ; [3] E = kind, D = first row
        pop     bc                      ; [3]
        ld      l,d                     ; [1]
        ld      h,ROW_PAGES / 2 + 1     ; [2]
        patched_byte .Lrow_table
        add     hl,hl                   ; [3]
        ex      de,hl                   ; [1]
        ld      h,RECORD_PAGE           ; [2]
        jp      (hl)                    ; [1]
        patched_byte .Lkeep_pattern
        ld      c,0                     ; [2]
        jp      (hl)                    ; [1]

fill_end:
        ld      hl,(.Lnext_record)      ; [5]
        inc     hl                      ; [2]
        ld      sp,0                    ; [3]
        patched_word .Lcallers_stack
        in_film ei                      ; [1]
        ret                             ; [3]

        .include "fill_short.inc"
        .if     !FOR_FILM
        .include "fill_tall.inc"
        .endif
