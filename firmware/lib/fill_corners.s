; Filling triangles straight from their corners, for programs that have no host to work out slopes. It makes
; the tall record of fill.s, and so paints the same pixels as the player does under the tight rule.

        .include "fill_records.inc"

; A triangle, as in a Make3DFrame listing.
        .equ    X1, 0
        .equ    Y1, 1
        .equ    X2, 2
        .equ    Y2, 3
        .equ    X3, 4
        .equ    Y3, 5
        .equ    PEN, 6                  ; bit 7 marks a frame's last triangle

; An edge: its slope in 16.16 with the lowest byte first, and its first x.
        .equ    EDGE_X, 4
        .equ    EDGE_BYTES, 5

        .macro  measure edge, from, to
        ld      hl,\edge
        ld      d,(ix+\from)
        ld      e,(ix+\to)
        ld      a,(ix+\to+1)
        sub     (ix+\from+1)
        call    measure_edge
        .endm

        .text

; fill_frame: fill triangles up to and including one whose pen has bit 7 set.
; In:        HL = triangles, each as fill_corners takes it
; Out:       HL = the next frame
; Destroys:  every other register
        .global fill_frame
fill_frame:
        push    hl
        call    fill_corners
        pop     hl
        ld      de,PEN
        add     hl,de
        bit     7,(hl)
        inc     hl
        jr      z,fill_frame
        ret

; fill_corners: fill one triangle on the page that fill_select_page chose.
; In:        HL = x1, y1, x2, y2, x3, y3, pen; y1 <= y2 <= y3
; Destroys:  every register
; Requires:  as fill_triangles
; Time:      about 2,000 us for the slopes, and then what fill_triangles takes for a tall record
        .global fill_corners
fill_corners:
        push    hl
        pop     ix
        ld      a,(ix+Y1)
        cp      (ix+Y3)
        ret     z
        ld      (record + 1),a
        ld      a,(ix+PEN)
        and     3
        ld      e,a
        ld      d,0
        ld      hl,pen_bytes
        add     hl,de
        ld      a,(hl)
        ld      (record + 2),a

        measure whole_edge, X1, X3
        measure upper_edge, X1, X2
        measure lower_edge, X2, X3
        ld      de,record + 4
        ld      b,FILL_TALL + FILL_FLAT
        ld      c,(ix+Y3)               ; where the first two edges end
        ld      a,(ix+Y2)
        cp      (ix+Y1)
        jr      nz,.Lpointed_top
        ld      hl,lower_edge
        ld      a,(ix+X2)
        cp      (ix+X1)
        jr      .Lsides

.Lpointed_top:
        call    upper_is_left
        push    af
        ld      a,(ix+Y2)
        cp      c
        jr      z,.Lturned
        ld      c,a
        ld      iy,lower_edge
        pop     af
        push    af
        ld      a,(ix+Y3)               ; the edge after the corner has this in place of its x
        jr      c,.Lcorner_left
        ld      b,FILL_TALL + FILL_CORNER_RIGHT
        call    put_right_edge
        jr      .Lturned
.Lcorner_left:
        ld      b,FILL_TALL + FILL_CORNER_LEFT
        call    put_left_edge
.Lturned:
        ld      hl,upper_edge
        pop     af

; HL = the edge beside the whole one, carry if it is on the left.
.Lsides:
        ld      iy,whole_edge
        push    hl
        jr      c,.Lright_in_iy
        ex      (sp),iy
.Lright_in_iy:
        xor     a
        sub     (iy+EDGE_X)
        call    put_right_edge
        pop     iy
        ld      a,(iy+EDGE_X)
        call    put_left_edge
        ld      a,FILL_END
        ld      (de),a
        ld      a,c
        ld      (record + 3),a
        ld      hl,record
        ld      (hl),b
        jp      fill_triangles

; Out: carry if the upper edge's slope is less than the whole edge's. Destroys A, L.
upper_is_left:
        or      a
        .irp    byte, 0, 1, 2, 3
        ld      a,(whole_edge + \byte)
        ld      l,a
        ld      a,(upper_edge + \byte)
        sbc     a,l
        .endr
        rla                             ; the top bytes are 0 or -1, so nothing overflows
        ret

; put_left_edge, put_right_edge: add an edge to the record.
; In:        IY = the edge, A = the byte that goes with it, DE = its place
; Out:       DE = the next place
; Destroys:  AF, HL
put_left_edge:
        ld      h,a
        ld      l,(iy+0)
        call    put_word
        ld      l,(iy+1)
        ld      h,(iy+2)
        jr      put_word
put_right_edge:
        ld      h,a
        push    de
        ld      e,(iy+0)
        ld      d,(iy+1)
        ld      a,(iy+2)
        call    negate_slope
        ld      l,a
        ex      de,hl
        ex      (sp),hl
        ex      de,hl
        call    put_word
        pop     hl
put_word:
        ex      de,hl
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        ex      de,hl
        ret

; In, out: A DE = a slope. Carry unless it was 0. Destroys L.
negate_slope:
        ld      l,a
        xor     a
        sub     e
        ld      e,a
        ld      a,0
        sbc     a,d
        ld      d,a
        ld      a,0
        sbc     a,l
        ret

; measure_edge: divide, rounding away from zero.
; In:        HL = the edge, D = its first x, E = its last, A = its rows; with 0 the result means nothing
; Destroys:  AF, BC, DE, HL, IY
measure_edge:
        push    hl
        pop     iy
        ld      (iy+EDGE_X),d
        ld      c,a
        ld      a,e
        sub     d
        push    af
        jr      nc,.Lpositive
        neg
.Lpositive:
        ld      e,a                     ; E HL = |dx| * 65536, which the quotient replaces bit by bit
        ld      hl,0
        ld      b,24
        xor     a
.Lbit:  add     hl,hl                   ; [3]
        rl      e                       ; [2]
        rla                             ; [1]
        jr      c,.Lgoes                ; [2]
        cp      c                       ; [1]
        jr      c,.Lnext_bit            ; [2]
.Lgoes: sub     c                       ; [1]
        inc     l                       ; [1]
.Lnext_bit:
        djnz    .Lbit                   ; [4]
        add     a,0xff                  ; carry if anything remains
        ld      c,b
        adc     hl,bc
        ld      a,e
        adc     a,b
        ex      de,hl
        pop     hl
        bit     0,l                     ; the carry of dx
        jr      z,.Lstore
        call    negate_slope
        dec     b
.Lstore:
        ld      (iy+0),e
        ld      (iy+1),d
        ld      (iy+2),a
        ld      (iy+3),b
        ret

pen_bytes:
        .byte   0x00, 0xf0, 0x0f, 0xff
whole_edge:
        .fill   EDGE_BYTES
upper_edge:
        .fill   EDGE_BYTES
lower_edge:
        .fill   EDGE_BYTES
record: .fill   17
