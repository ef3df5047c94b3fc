; Points and lines on the mode 2 screen, clipped to it. Coordinates are signed, and under 8,000 in size.

        .include "cpc.inc"
        .include "screen.inc"

        .equ    OR_WITH_SCREEN, 0xb6    ; opcodes
        .equ    XOR_WITH_SCREEN, 0xae

        .text

; plot, plot_inverted: light or invert the pixel at x = BC, y = DE.
; Destroys:  AF, HL
        public  plot_inverted
        ld      a,XOR_WITH_SCREEN
        jr      .Lplot
        public  plot
        ld      a,OR_WITH_SCREEN
.Lplot: ld      (.Loperation),a
        call    outside
        ret     nz
        ld      a,e
        call    line_address
        push    bc
        .rept   2
        srl     b
        rr      c
        .endr
        srl     c
        add     hl,bc
        pop     bc
        ld      a,c
        and     7
        rlca
        rlca
        rlca
        xor     0xff                    ; SET 7,A for pixel 0
        ld      (.Lbit),a
        xor     a
        set     7,a
        patched_byte .Lbit
        or      (hl)
        patched_byte .Loperation
        ld      (hl),a
        ret

; A = a bit for each side of the screen that (BC, DE) is beyond, and Z if none. Destroys HL.
outside:
        ld      a,b
        rla
        ld      a,d
        rla
        rla
        and     3
        ld      hl,-SCREEN_WIDTH
        add     hl,bc
        add     hl,hl
        ccf
        rla
        ld      hl,-SCREEN_HEIGHT
        add     hl,de
        add     hl,hl
        ccf
        adc     a,a
        ret

; draw_line: light a line, both ends included.
; In:        HL, DE = the addresses of its ends, each an x and a y
; Destroys:  AF, BC, DE, HL
        public  draw_line
        push    de
        call    load_point
        ld      (goal_x),bc
        ld      (goal_y),de
        call    outside
        ld      (.Lgoal_outside),a
        pop     hl
        call    load_point
        call    outside
        and     0
        patched_byte .Lgoal_outside
        ret     nz

        ld      hl,(goal_x)
        sbc     hl,bc
        ld      a,0x03                  ; INC BC
        call    size_and_step
        ld      (width),hl
        ld      (.Lstep_x),a
        ld      hl,(goal_y)
        or      a
        sbc     hl,de
        ld      a,0x13                  ; INC DE
        call    size_and_step
        ld      (height),hl
        ld      (.Lstep_y),a

        push    de                      ; Bresenham's error starts as width - height
        ex      de,hl
        ld      hl,(width)
        or      a
        sbc     hl,de
        pop     de
.Lpixel:
        push    hl
        call    plot
        ld      hl,(goal_x)
        or      a
        sbc     hl,bc
        jr      nz,.Lonwards
        ld      hl,(goal_y)
        sbc     hl,de
.Lonwards:
        pop     hl
        ret     z
        call    next_pixel
        jr      .Lpixel

; Moves (BC, DE) on, and updates the error in HL.
next_pixel:
        push    de
        push    hl
        add     hl,hl
        ld      de,(width)
        scf
        sbc     hl,de
        ld      a,h                     ; negative for a step in y
        pop     hl
        push    hl
        add     hl,hl
        ld      de,(height)
        add     hl,de
        bit     7,h
        pop     hl
        jr      nz,.Lin_y
        or      a
        sbc     hl,de
        inc     bc
        patched_byte .Lstep_x
.Lin_y: ld      de,(width)
        rla
        jr      nc,.Lstepped
        add     hl,de
        pop     de
        inc     de
        patched_byte .Lstep_y
        ret
.Lstepped:
        pop     de
        ret

; HL = its size. If it was negative, the INC in A becomes a DEC.
size_and_step:
        bit     7,h
        ret     z
        or      8
        push    af
        negate  h, l
        pop     af
        ret

; load_point: BC, DE = the two words at HL, which moves past them.
        public  load_point
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ret

        .bss
goal_x: .skip   2
goal_y: .skip   2
width:  .skip   2
height: .skip   2
