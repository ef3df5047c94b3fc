; Tracing a facet's edges, from the bottom up, for quad.s.

        .equ    TRACE_STEPS, 8

        .text

; trace_edge: an edge that goes down is a left one.
; In:        HL, DE = y at its start and end; HL', DE' = x likewise
trace_edge:
        or      a
        sbc     hl,de
        ret     z
        jp      m,.Lgoes_down
        ex      de,hl
        add     hl,de
        ex      de,hl
        ld      b,RIGHT
        jr      .Lfrom_bottom
.Lgoes_down:
        negate  h, l
        exx
        ex      de,hl
        exx
        ld      b,LEFT
.Lfrom_bottom:                          ; DE = the bottom's y, HL = lines; HL' = the bottom's x, DE' = the top's
        ld      a,h
        or      d
        jp      nz,trace_clipped
        ld      a,SCREEN_HEIGHT
        cp      e
        jp      c,trace_clipped
        ld      a,e
        cp      l
        jp      c,trace_clipped
        exx
        ld      bc,-(SCREEN_WIDTH + 1)
        ld      a,l
        add     a,c
        ld      a,h
        adc     a,b
        jp      c,trace_clipped_sideways
        ld      a,e
        add     a,c
        ld      a,d
        adc     a,b
        jp      c,trace_clipped_sideways
        exx

; In: E = the bottom's y, L = lines, B = the side; HL' and DE' as before.
trace_on_screen:
        call    place_edge
        ld      (.Lfirst_bound),hl
        xor     a
        sub     c
        and     TRACE_STEPS - 1
        ld      b,a
        add     a,a
        add     a,b
        add     a,a                     ; a step is six bytes of code
        ld      (.Ltrace_entry),a
        ld      a,c
        dec     a
        rrca
        rrca
        rrca
        and     0xff / TRACE_STEPS
        inc     a
        ld      (.Lpasses),a
        ld      a,c
        exx
        push    hl
        ex      de,hl
        or      a
        sbc     hl,de
        ld      b,h
        ld      c,l

        ld      l,a
        ld      h,reciprocals >> 8
        ld      e,(hl)
        inc     h
        ld      d,(hl)
        ld      a,c
        xor     b                       ; about its size, if that is under 256
        or      l
        cp      64
        jp      nc,.Llong_edge
        inc     b
        ld      a,b
        dec     b
        cp      2
        jp      nc,.Llong_edge
        call    multiply_small
.Lhas_slope:                            ; AHL, in 8192ths of a pixel
        ld      c,l
        ld      d,a
        ld      e,h
        pop     hl
        .rept   4
        add     hl,hl
        .endr
        set     3,l                     ; half a pixel, to round
        add     hl,hl
        push    de
        sra     d                       ; the first step then reaches the middle of the line
        rr      e
        or      a
        sbc     hl,de
        pop     de
        xor     a
        ld      (.Lstack_of_trace),sp
        ld      sp,0
        patched_word .Lfirst_bound
        ld      b,0
        patched_byte .Lpasses
        jr      .Ltrace
        patched_byte .Ltrace_entry
.Ltrace:
        .rept   TRACE_STEPS
        add     a,c                     ; [1]
        adc     hl,de                   ; [4]
        push    hl                      ; [4]
        dec     sp                      ; [2]
        dec     sp                      ; [2]
        .endr
        djnz    .Ltrace
        ld      sp,0
        patched_word .Lstack_of_trace
        ret

; The reciprocal's rounding would show, so what it left out is multiplied too.
.Llong_edge:
        push    bc
        push    de
        inc     h
        ld      a,(hl)
        ld      e,a
        rla
        sbc     a,a
        ld      d,a
        call    multiply_small
        ld      l,h
        ld      h,a
        pop     de
        pop     bc
        push    hl
        call    multiply_small
        pop     de
        add     hl,de
        adc     a,0
        bit     7,d
        jp      z,.Lhas_slope
        dec     a
        jp      .Lhas_slope

; place_edge: note the lines that a left edge covers.
; In:        E = the bottom's y, L = lines, B = the side
; Out:       HL = just past the side's bound on the lowest line, C = lines
place_edge:
        ld      c,l
        ld      a,b
        or      a
        jr      nz,.Laddress
        ld      a,e
        sub     c
        ld      hl,top_line
        cp      (hl)
        jr      nc,.Lbottom
        ld      (hl),a
.Lbottom:
        inc     hl
        ld      a,(hl)
        cp      e
        jr      nc,.Lcount
        ld      (hl),e
.Lcount:
        inc     hl
        ld      a,(hl)
        add     a,c
        ld      (hl),a
.Laddress:
        ld      d,0
        ex      de,hl
        add     hl,hl
        add     hl,hl
        ld      a,l
        or      b
        ld      l,a
        ld      de,bounds - BOUNDS_BYTES + 2
        add     hl,de
        ret

trace_clipped_sideways:
        exx
; The same for any edge, in 16.16, with x held to the screen on each line.
trace_clipped:
        ld      (edge_lines),hl
        push    de
        ex      de,hl
        or      a
        sbc     hl,de
        call    clamp_y
        ld      c,l                     ; the top line on the screen
        pop     hl
        push    hl
        call    clamp_y
        ex      de,hl
        pop     hl
        or      a
        sbc     hl,de
        ld      (lines_below),hl
        ld      a,e
        sub     c
        ret     z
        ld      l,a

        exx                             ; wholly to one side, it is upright along that side
        push    hl
        push    de
        call    clamp_x
        ex      de,hl
        call    clamp_x
        or      a
        sbc     hl,de
        ld      h,d
        ld      l,e
        pop     bc
        jr      nz,.Lslanted
        pop     bc
        exx
        jp      trace_on_screen
.Lslanted:
        exx
        call    place_edge
        push    hl
        pop     iy
        ld      ixl,c
        exx
        pop     de
        push    de
        ld      h,b
        ld      l,c
        or      a
        sbc     hl,de
        push    af
        jp      p,.Lrightwards
        negate  h, l
.Lrightwards:
        ex      de,hl
        ld      hl,0
        ld      bc,(edge_lines)
        call    divide
        pop     af
        call    m,negate_long

        ; x = HL:HL', and the slope = DE:DE'. It starts 2 * lines_below + 1 half lines up.
        ld      (slope),hl
        ld      (slope + 2),de
        sra     d
        rr      e
        rr      h
        rr      l
        push    hl
        ld      hl,(lines_below)
        add     hl,hl
        inc     hl
        ld      b,h
        ld      c,l
        exx
        pop     de
        ld      hl,0x8000
        exx
        pop     hl
.Lskip: srl     b
        rr      c
        call    c,step_x
        exx
        sla     e
        rl      d
        exx
        rl      e
        rl      d
        ld      a,b
        or      c
        jr      nz,.Lskip

        exx
        ld      de,(slope)
        exx
        ld      de,(slope + 2)
.Lclipped_line:
        push    hl
        call    clamp_x
        .rept   5
        add     hl,hl
        .endr
        ld      (iy-2),l
        ld      (iy-1),h
        pop     hl
        ld      bc,-BOUNDS_BYTES
        add     iy,bc
        call    step_x
        dec     ixl
        jr      nz,.Lclipped_line
        ret

step_x: exx
        add     hl,de
        exx
        adc     hl,de
        ret

; clamp_x, clamp_y: hold HL between 0 and the screen's width or height.
; Destroys:  AF
        .macro  clamp name, limit
        public  \name
        bit     7,h
        jr      z,. + 6
        ld      hl,0
        ret
        ld      a,l
        sub     \limit & 0xff
        ld      a,h
        sbc     a,\limit >> 8
        ret     c
        ld      hl,\limit
        ret
        .endm

        clamp   clamp_x, SCREEN_WIDTH
        clamp   clamp_y, SCREEN_HEIGHT

        .bss
edge_lines:
        .skip   2
lines_below:                            ; the screen
        .skip   2
slope:  .skip   4

; A page each, by an edge's lines: the two bytes of 8192 / lines, and 256ths of what its rounding left out.
        .macro  by_lines value
        .set    lines, 1
        .byte   0
        .rept   255
        .set    exact, (8192 << 8) / lines
        .set    rounded, (exact + 128) >> 8
        .byte   (\value) & 0xff
        .set    lines, lines + 1
        .endr
        .endm

        .section .pages,"x"
reciprocals:
        by_lines rounded
        by_lines rounded>>8
        by_lines exact
