; Part of fill.s: short triangles, whose edges come out exactly in 8.8 fixed point.
;
;   HL'  left x     DE'  left slope     B  rows to go
;   IX   right x    BC'  right slope
;
; A row steps the edges and then paints, so a record gives each x one row early.

; The loop over one section of a triangle. It is entered at name; spans come back to name_next.
        .macro  short_rows name, pattern, done
.L\name\()_done:
        jp      \done                   ; [3]
\name\()_next:
        .ifc    \pattern, dithered
        dither  .L\name\()_swap
        .endif
        dec     b                       ; [1]
        jr      z,.L\name\()_done       ; [2, 3 at the end]
\name:
        exx                             ; [1]
        add     hl,de                   ; [3]
        add     ix,bc                   ; [4]
        ld      a,h                     ; [1]
        exx                             ; [1]
        ld      l,a                     ; [1]
        locate_span \name               ; [9, or 16]
        sub     ixh                     ; [2]
        paint_span                      ; [5]
        .endm

        .macro  read_short_edges
        exx                             ; [1]
        pop     hl                      ; [3]
        pop     de                      ; [3]
        pop     ix                      ; [4]
        pop     bc                      ; [3]
        exx                             ; [1]
        .endm

        .macro  enter_short_rows name
        ld      iy,\name\()_next        ; [4]
        jp      \name                   ; [3]
        .endm

        .macro  short_flat pattern
fill_short_flat_\pattern:
        .ifc    \pattern, dithered
        find_dither
        ld      (.Lfill_short_lower_dithered_swap),a
        .endif
        read_short_edges
        leave_record
        enter_short_rows fill_short_lower_\pattern
        short_rows fill_short_lower_\pattern, \pattern, fill_next_record
        .endm

; The upper section ends on the corner's row. The edge keeps that x and takes a new fraction and slope.
        .macro  short_corner side, pattern
fill_short_\side\()_\pattern:
        .ifc    \pattern, dithered
        find_dither
        ld      (.Lfill_short_upper_\side\()_dithered_swap),a
        ld      (.Lfill_short_lower_dithered_swap),a
        .endif
        read_short_edges
        pop     hl                      ; [3]
        ld      (.Lshort_\side\()_\pattern\()_corner),hl  ; [5]
        pop     hl                      ; [3]
        ld      (.Lshort_\side\()_\pattern\()_slope),hl   ; [5]
        leave_record
        enter_short_rows fill_short_upper_\side\()_\pattern
        short_rows fill_short_upper_\side\()_\pattern, \pattern, fill_short_turn_\side\()_\pattern

fill_short_turn_\side\()_\pattern:
        ld      hl,0                    ; [3] L = fraction, H = rows
        patched_word .Lshort_\side\()_\pattern\()_corner
        ld      b,h                     ; [1]
        ld      a,l                     ; [1]
        exx                             ; [1]
        .ifc    \side, left
        ld      l,a                     ; [1]
        ld      de,0                    ; [3]
        .else
        ld      ixl,a                   ; [2]
        ld      bc,0                    ; [3]
        .endif
        patched_word .Lshort_\side\()_\pattern\()_slope
        exx                             ; [1]
        enter_short_rows fill_short_lower_\pattern
        .endm

        .irp    pattern, plain, dithered
        short_flat \pattern
        short_corner left, \pattern
        short_corner right, \pattern
        .endr
