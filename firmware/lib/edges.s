; The polygons player's painter. It takes the filler's place in the film player, and has the same entry points.
;
; A frame is painted over the one that its page holds. Nothing is erased, and no shape is filled whole. Each edge that
; has moved is stepped once, and a few bytes beside it are painted: just enough to cover where it was.
;
; A chain is a stretch of an edge with one paint beside it, and a link is a straight part of a chain.
; docs/polygons.md has their bytes. While a link is being painted:
;
;   HL'  x, in 8.8      DE'  its slope      BC'  the data      SP   the next row's entry in a row table
;   B    rows to go     C    the pattern    IXL  links to go   IXH  what turns the pattern into the next row's
;
; The host makes the tables, so one build serves every mode. FILL_ANY_WIDTH is as in fill.s.

        .include "cpc.inc"

        .ifndef FILL_ANY_WIDTH
        .equ    FILL_ANY_WIDTH, 0
        .endif
        .global FILL_ORIGIN

        .equ    ROW_PAGES, FILL_ORIGIN >> 8     ; 2 for each screen page
; For each of the four rows that share 256 bytes, or for each tile: the masks for painting leftwards, the columns, and
; the masks for painting rightwards.
        .equ    COLUMN_PAGES, ROW_PAGES + 4
        .equ    PEN_PAGE, COLUMN_PAGES + 4 * 3
        .equ    LENGTH_PAGE, PEN_PAGE + 1
        .equ    SLOPE_PAGES, LENGTH_PAGE + 1    ; 2
        .equ    JUMP_PAGE, SLOPE_PAGES + 2
        .equ    BORDER_PAGES, JUMP_PAGE + 1     ; 2

; A head's first byte. With no links it is one of the three below.
        .equ    LINKS, 0x07
        .equ    LEFTWARDS, 0x08
        .equ    LIST_END, 0x00
        .equ    SELECT_TILE, 0x10
        .equ    DITHERED_CHAIN, 0x20

; A link's place in the page of jumps is the sum of its reach, LEFTWARDS and DITHERED.
        .equ    REACH, 0xe0
        .equ    DITHERED, 0x10

        .equ    LONGEST_RUN, MOST_ROW_BYTES - 1

        .macro  place page
        .org    (\page) * 256 - FILL_ORIGIN
        .endm

; In the alternate set.
        .macro  next_byte
        ld      a,(bc)                  ; [2]
        inc     bc                      ; [2]
        .endm

; Steps the edge, and paints its own byte. Out: DE = that byte, L = its x, H = the page of masks.
        .macro  paint_edge side
        exx                             ; [1]
        ld      a,h                     ; [1]
        add     hl,de                   ; [3]
        exx                             ; [1]
        ld      l,a                     ; [1]
        pop     de                      ; [3]
        .if     FILL_ANY_WIDTH
        ld      a,iyh                   ; [2] the tile's columns
        ld      h,a                     ; [1]
        ld      a,(hl)                  ; [2]
        add     a,e                     ; [1]
        ld      e,a                     ; [1]
        jr      nc,. + 3                ; [3]
        inc     d
        .else
        ld      h,e                     ; [1]
        ld      e,(hl)                  ; [2]
        .endif
        .ifc    \side, right
        inc     h                       ; [1]
        .else
        dec     h                       ; [1]
        .endif
        ld      a,(de)                  ; [2]
        xor     c                       ; [1]
        and     (hl)                    ; [2]
        xor     c                       ; [1]
        ld      (de),a                  ; [2]
        .endm

; Paints the next bytes with A.
        .macro  whole_bytes side, count
        .rept   \count
        step_\side
        ld      (de),a                  ; [2]
        .endr
        .endm

        .macro  step_by instruction
        .if     FILL_ANY_WIDTH
        \instruction de                 ; [2]
        .else
        \instruction e                  ; [1]
        .endif
        .endm
        .macro  step_right
        step_by inc
        .endm
        .macro  step_left
        step_by dec
        .endm

        .macro  end_link
        dec     ixl                     ; [2]
        jp      nz,edges_link           ; [3]
        jp      edges_chain             ; [3]
        .endm

        .macro  rows side, pattern, reach
edges_\side\()_\pattern\()_\reach:
        paint_edge \side                ; [22]
        .if     \reach
        ld      a,c                     ; [1]
        .endif
        whole_bytes \side, \reach
        .ifc    \pattern, dithered
        ld      a,c                     ; [1]
        xor     ixh                     ; [2]
        ld      c,a                     ; [1]
        .endif
        djnz    edges_\side\()_\pattern\()_\reach  ; [4]
        end_link
        .endm

; The run is entered two bytes later for each byte that it is to leave out.
        .macro  rows_to_border side, page
        place   \page
edges_\side\()_run:
        whole_bytes \side, LONGEST_RUN
        xor     ixh                     ; [2]
        ld      c,a                     ; [1]
        djnz    edges_\side\()_border   ; [4]
        end_link
edges_\side\()_border:
        paint_edge \side                ; [22]
        .if     FILL_ANY_WIDTH
        ld      a,iyh                   ; [2]
        ld      h,a                     ; [1]
        ld      a,(hl)                  ; [2]
        .else
        ld      a,e                     ; [1]
        and     ROW_BYTES - 1           ; [2]
        .endif
        .ifc    \side, right
        add     a,LONGEST_RUN - (ROW_BYTES - 1)  ; [2]
        .else
        cpl                             ; [1]
        add     a,LONGEST_RUN + 1       ; [2]
        .endif
        patched_byte .L\side\()_columns
        add     a,a                     ; [1]
        ld      (. + 5),a               ; [4] into the jump below
        ld      a,c                     ; [1]
        jp      edges_\side\()_run      ; [3]
        .endm

        .macro  jump_to side, pattern, reach
        .ifc    \reach, border
        jp      edges_\side\()_border
        .else
        jp      edges_\side\()_\pattern\()_\reach
        .endif
        .balign 8
        .endm

        .section .fill,"x"
        public  fill_row_tables
        place   PEN_PAGE
        public  edges_pens
        place   LENGTH_PAGE
        public  edges_lengths
        place   SLOPE_PAGES
        public  edges_slopes

        place   JUMP_PAGE
edges_jumps:
        .irp    reach, 0, 1, 2, 4, 7, 12, 22, border
        .irp    pattern, plain, dithered
        jump_to right, \pattern, \reach
        jump_to left, \pattern, \reach
        .endr
        .endr

        rows_to_border right, BORDER_PAGES
        rows_to_border left, BORDER_PAGES + 1

; fill_select_page: as in fill.s.
        public  fill_select_page
        rlca
        rlca
        and     1
        add     a,ROW_PAGES / 2
        ld      (.Lrow_table),a
        ret

; paint_chains: paint a list of chains, first to last. Interrupts may be on, if their handler mends the row tables.
; In:        HL = chains, ended by LIST_END
; Out:       HL = the byte after that
; Destroys:  AF, BC, DE, IX, IY, and the alternate BC, DE and HL
; Time:      47 us a chain, 44 a link, 27 a row and 3 a whole byte. A row to the border takes 17 more, and a dithered
;            one 4. With FILL_ANY_WIDTH a row takes 7 more, and a byte 1.
        public  paint_chains
        ld      (.Lcallers_stack),sp
        ld      b,h
        ld      c,l
        exx
edges_chain:
        exx                             ; [1]
        next_byte                       ; [4]
        exx                             ; [1]
        ld      l,a                     ; [1]
        ld      h,PEN_PAGE              ; [2]
        ld      c,(hl)                  ; [2]
        and     LINKS                   ; [2]
        jr      z,.Lno_links            ; [2]
        ld      ixl,a                   ; [2]
        ld      ixh,0                   ; [3]
        ld      a,l                     ; [1]
        and     LEFTWARDS               ; [2]
.Lstart_chain:
        ld      iyl,a                   ; [2]
        exx                             ; [1]
        next_byte                       ; [4]
        ld      l,a                     ; [1]
        ld      h,0                     ; [2]
        patched_byte .Lrow_table
        add     hl,hl                   ; [3]
        ld      sp,hl                   ; [2]
        next_byte                       ; [4]
        ld      h,a                     ; [1]
        exx                             ; [1]
edges_link:
        exx                             ; [1]
        ld      d,h                     ; [1]
        ld      e,0x80                  ; [2] the middle of the pixel
        next_byte                       ; [4]
        ld      l,a                     ; [1]
        ld      h,SLOPE_PAGES           ; [2]
        ld      a,(hl)                  ; [2]
        inc     h                       ; [1]
        ld      h,(hl)                  ; [2]
        ld      l,a                     ; [1]
        ex      de,hl                   ; [1]
        next_byte                       ; [4]
        exx                             ; [1]
        ld      l,a                     ; [1]
        ld      h,LENGTH_PAGE           ; [2]
        ld      b,(hl)                  ; [2]
        and     REACH                   ; [2]
        or      iyl                     ; [2]
        ld      l,a                     ; [1]
        ld      h,JUMP_PAGE             ; [2]
        jp      (hl)                    ; [1]

.Lno_links:
        ld      a,l
        exx
        cp      SELECT_TILE
        jr      c,.Lend
        .if     FILL_ANY_WIDTH
        jr      z,.Lselect_tile
        .endif
        next_byte                       ; DITHERED_CHAIN
        ld      ixh,a
        next_byte
        exx
        ld      c,a
        exx
        next_byte
        exx
        ld      l,a
        and     LINKS
        ld      ixl,a
        ld      a,l
        and     LEFTWARDS
        or      DITHERED
        jr      .Lstart_chain

        .if     FILL_ANY_WIDTH
.Lselect_tile:
        next_byte
        add     a,COLUMN_PAGES + 1
        ld      iyh,a
        next_byte
        ld      (.Lright_columns),a
        next_byte
        ld      (.Lleft_columns),a
        exx
        jp      edges_chain
        .endif

.Lend:  ld      h,b
        ld      l,c
        ld      sp,0
        patched_word .Lcallers_stack
        ret

        .irp    reach, 0, 1, 2, 4, 7, 12, 22
        .irp    pattern, plain, dithered
        rows    right, \pattern, \reach
        rows    left, \pattern, \reach
        .endr
        .endr
