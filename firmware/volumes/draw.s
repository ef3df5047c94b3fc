; Drawing the solid: as facets from the farthest, or as a wire frame.

        .include "volumes.inc"

        .text

        public  draw_solid
        call    screen_clear
        call    project_solid
        call    light_solid
.Lfacet:
        call    draw_next_facet
        jr      nc,.Lfacet
        ret

; Carry if there is none.
        public  draw_next_facet
        call    sort_take
        ret     c
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      a,(hl)
        call    on_next_meridian
        bit     CLOCKWISE_BIT,a
        jr      nz,.Lfill
        ex      de,hl
.Lfill: res     CLOCKWISE_BIT,a
        call    fill_quad
        or      a
        ret

; HL = the twin of the vertex at DE.
on_next_meridian:
        ld      hl,(point_count)
        ld      h,0
        add     hl,hl
        add     hl,hl
        add     hl,de
        ret

        public  draw_wire_frame
        call    screen_clear
        call    project_solid
        ld      hl,vertices
        ld      (vertex),hl
        ld      a,(meridians + WHOLE)
.Lmeridian:
        push    af
        ld      hl,(vertex)
        push    hl
        each_band wire_along
        pop     hl
        ld      (vertex),hl
        each_point wire_round
        pop     af
        dec     a
        jr      nz,.Lmeridian
        each_band wire_along
        ret

wire_along:
        call    take_vertex
        jp      draw_line

wire_round:
        call    take_vertex
        call    on_next_meridian
        jp      draw_line

; DE = the vertex, and HL = the one after it, which is next.
take_vertex:
        ld      de,(vertex)
        ld      hl,VERTEX_BYTES
        add     hl,de
        ld      (vertex),hl
        ret

        .bss
vertex: .skip   2
