; Part of fill.s: triangles of any size. With 16 bits of fraction, no edge of up to 255 rows is ever a pixel out.
;
;   HL' A'  left x, 8.16       DE' and a patched byte  left slope
;   B IX    -(right x), 8.16   a patched byte and BC'  its slope
;
; The right x is kept negative so that one addition gives -width. No register is left to count rows, so each
; section ends at a stop planted in the row table.
;
; The form `tall` leaves out a span's right end. The form `inclusive` paints both ends, and lets the edges cross.

; In: the register `row` = the first row not to paint. Destroys AF and HL.
        .macro  plant_stop row
        ld      hl,(.Lrow_table - 1)    ; [5] for H
        ld      l,\row                  ; [1]
        add     hl,hl                   ; [3]
        ld      a,(hl)                  ; [2]
        ld      (.Lstopped_column_page),a  ; [4]
        ld      (hl),STOP_PAGE - 1      ; [3]
        .endm

; An edge must cover a whole pixel before x changes, so its fraction starts full if it moves left and empty if
; it moves right. In: A = the slope's whole part. Out: A = each byte of the fraction.
        .macro  first_fraction
        add     a,a                     ; [1]
        sbc     a,a                     ; [1]
        .endm

; In: the alternate set, DE = the slope's upper bytes, A = its lowest.
        .macro  start_left_edge form
        ld      (.L\form\()_left_slope),a  ; [4]
        ld      a,d                     ; [1]
        first_fraction                  ; [2]
        ld      l,a                     ; [1]
        ex      af,af'                  ; [1]
        .endm

; In: A = the slope's whole part.
        .macro  start_right_edge form
        ld      (.L\form\()_right_slope),a  ; [4]
        first_fraction                  ; [2]
        ld      ixh,a                   ; [2]
        ld      ixl,a                   ; [2]
        .endm

; Paints a section's first row, which needs no step. In: the alternate set.
        .macro  enter_tall_rows form
        ld      a,h                     ; [1]
        exx                             ; [1]
        ld      l,a                     ; [1]
        ld      a,b                     ; [1]
        jp      .L\form\()_paint        ; [3]
        .endm

        .macro  tall_rows form
fill_\form\()_rows_dithered:
        dither  .L\form\()_swap
fill_\form\()_rows_plain:
        exx                             ; [1]
        ex      af,af'                  ; [1]
        add     a,0                     ; [2]
        patched_byte .L\form\()_left_slope
        adc     hl,de                   ; [4]
        ex      af,af'                  ; [1]
        ld      a,h                     ; [1]
        add     ix,bc                   ; [4]
        exx                             ; [1]
        ld      l,a                     ; [1]
        ld      a,b                     ; [1]
        adc     a,0                     ; [2]
        patched_byte .L\form\()_right_slope
        ld      b,a                     ; [1]
.L\form\()_paint:
        .ifc    \form, tall
        locate_span                     ; [9]
        add     a,l                     ; [1]
        paint_span                      ; [5]
        .else
        paint_inclusive_span
        .endif
        .endm

; In: L = one end, A = -(the other).
        .macro  paint_inclusive_span
        neg                             ; [2]
        cp      l                       ; [1]
        jr      c,.Lcrossed             ; [2]
.Lends_in_order:
        locate_span                     ; [9]
        sub     l                       ; [1]
        xor     0xff                    ; [2] -width, and Z for 256
        jr      z,.Lwhole_row           ; [2]
        paint_span                      ; [5]
.Lcrossed:
        ld      h,l                     ; [1]
        ld      l,a                     ; [1]
        ld      a,h                     ; [1]
        jr      .Lends_in_order         ; [3]
.Lwhole_row:
        ld      a,h                     ; [1]
        cp      STOP_PAGE               ; [2]
        jp      z,fill_stop             ; [3]
        paint_pixels 0, BYTE_PIXELS            ; [3]
        jp      fill_run_0              ; [3]
        .endm

        .macro  tall_entry form, shape, pattern
fill_\form\()_\shape\()_\pattern:
        .ifc    \pattern, dithered
        find_dither
        ld      (.L\form\()_swap),a
        .endif
        ld      iy,fill_\form\()_rows_\pattern  ; [4]
        .ifc    \shape, flat
        ld      hl,fill_next_record     ; [3]
        .else
        pop     hl                      ; [3]
        ld      (.L\form\()_\shape\()_corner),hl  ; [5]
        pop     hl                      ; [3]
        ld      (.L\form\()_\shape\()_corner_slope),hl  ; [5]
        ld      hl,fill_\form\()_turn_\shape  ; [3]
        .endif
        jp      fill_\form\()_start     ; [3]
        .endm

; In: HL = where to go after the first section.
        .macro  tall_start form
fill_\form\()_start:
        ld      (.Lafter_stop),hl       ; [5]
        plant_stop b                    ; [18]
        pop     hl                      ; [3]
        ld      b,h                     ; [1]
        ld      a,l                     ; [1]
        start_right_edge \form          ; [10]
        exx                             ; [1]
        pop     bc                      ; [3]
        pop     hl                      ; [3]
        pop     de                      ; [3]
        ld      a,l                     ; [1]
        start_left_edge \form           ; [9]
        exx                             ; [1]
        leave_record                    ; [9]
        exx                             ; [1]
        enter_tall_rows \form           ; [7]
        .endm

; The edges have been stepped to the corner's row. One keeps its x and takes a new slope.
        .macro  tall_turn form, side
fill_\form\()_turn_\side:
        ld      hl,fill_next_record     ; [3]
        ld      (.Lafter_stop),hl       ; [5]
        ld      de,0                    ; [3] E = the slope's third byte, D = the row to stop at
        patched_word .L\form\()_\side\()_corner
        plant_stop d                    ; [18]
        ld      a,e                     ; [1]
        exx                             ; [1]
        .ifc    \side, left
        ld      de,0                    ; [3]
        patched_word .L\form\()_left_corner_slope
        start_left_edge \form           ; [9]
        .else
        ld      bc,0                    ; [3]
        patched_word .L\form\()_right_corner_slope
        start_right_edge \form          ; [10]
        .endif
        enter_tall_rows \form           ; [7]
        .endm

        .macro  tall_form form
        .irp    pattern, plain, dithered
        tall_entry \form, flat, \pattern
        tall_entry \form, left, \pattern
        tall_entry \form, right, \pattern
        .endr
        tall_start \form
        tall_turn \form, left
        tall_turn \form, right
        tall_rows \form
        .endm

        tall_form tall
        tall_form inclusive
