; Reading the keyboard through the PPI and the sound chip, with no ROM.

        .include "cpc.inc"
        .include "keys.inc"

        .equ    PPI_PORT_A, 0xf4        ; high bytes
        .equ    PPI_PORT_C, 0xf6
        .equ    PPI_CONTROL, 0xf7
        .equ    LINES, 10
        .equ    SHIFT_LINE, 2
        .equ    SHIFT_BIT, 5

        .equ    FIRST_REPEAT, 40        ; calls of key_wait's, in 1/100 s
        .equ    NEXT_REPEAT, 3

        .macro  ppi port, value
        ld      bc,\port * 256 + \value
        out     (c),c
        .endm

        .text

; key_poll: scan the keyboard once.
; Out:       A = a key that has gone down since the last scan, or 0 and Z
; Destroys:  F, BC, DE, HL
; Requires:  interrupts off
; Time:      about 330 us
        public  key_poll
        ppi     PPI_PORT_A, 14          ; the sound chip's I/O port
        ppi     PPI_PORT_C, 0xc0
        ppi     PPI_PORT_C, 0x00
        ppi     PPI_CONTROL, 0x92
        ld      hl,key_lines
        ld      c,0x40
        ld      e,0
.Lline: ld      b,PPI_PORT_C
        out     (c),c
        ld      b,PPI_PORT_A
        in      a,(c)
        ld      d,(hl)
        ld      (hl),a
        cpl
        and     d
        call    nz,note_new_keys
        inc     hl
        inc     c
        ld      a,c
        cp      0x40 + LINES
        jr      nz,.Lline
        ppi     PPI_CONTROL, 0x82
        ld      a,e
        or      a
        ret     z
        ld      (held_key),a
        ld      hl,repeat_wait
        ld      (hl),FIRST_REPEAT
        cp      ','                     ; as on a teletype, SHIFT flips one bit of a digit or sign
        jr      c,.Lkey
        cp      ';' + 1
        jr      nc,.Lkey
        call    key_shift
        jr      nz,.Lkey
        xor     0x10
.Lkey:  or      a
        ret

; E = one of the keys in A, if any has a meaning. C is the line, and HL its byte of key_lines.
note_new_keys:
        push    hl
        ld      d,a
        ld      a,c
        add     a,a
        add     a,a
        add     a,a
        add     a,key_meanings & 0xff
        ld      l,a
        adc     a,key_meanings >> 8
        sub     l
        ld      h,a
        ld      b,1
.Lbit:  ld      a,d
        and     b
        jr      z,.Lnext_bit
        ld      a,(hl)
        or      a
        jr      z,.Lnext_bit
        ld      e,a
        ld      a,b
        ld      (held_bit),a
        ex      (sp),hl
        ld      (held_line),hl
        ex      (sp),hl
.Lnext_bit:
        inc     hl
        sla     b
        jr      nc,.Lbit
        pop     hl
        ret

; key_shift: Z if SHIFT was down in the last scan.
; Destroys:  HL
        public  key_shift
        ld      hl,key_lines + SHIFT_LINE
        bit     SHIFT_BIT,(hl)
        ret

; key_wait: wait for a key. A cursor key or DEL repeats while it is held.
; Out:       A = the key
; Destroys:  every register but IX
        public  key_wait
        call    system_pause
        call    key_poll
        ret     nz
        ld      a,(held_key)
        dec     a
        cp      KEY_DEL
        jr      nc,key_wait
        ld      hl,(held_line)
        ld      a,(held_bit)
        and     (hl)
        jr      nz,key_wait
        ld      hl,repeat_wait
        dec     (hl)
        jr      nz,key_wait
        ld      (hl),NEXT_REPEAT
        ld      a,(held_key)
        ret

; Line by line, from bit 0. The keypad gives digits, and the joystick moves and fires.
key_meanings:
        .byte   KEY_UP, KEY_RIGHT, KEY_DOWN, '9', '6', '3', KEY_RETURN, '.'
        .byte   KEY_LEFT, KEY_OTHER, '7', '8', '5', '1', '2', '0'
        .byte   KEY_DEL, '[', KEY_RETURN, ']', '4', 0, 0x5c, 0
        .ascii  "^-@P;:/."
        .ascii  "09OILKM,"
        .ascii  "87UYHJN "
        .ascii  "65RTGFBV"
        .ascii  "43EWSDCX"
        .byte   '1', '2', KEY_ESC, 'Q', KEY_OTHER, 'A', 0, 'Z'
        .byte   KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, ' ', KEY_RETURN, 0, KEY_DEL

key_lines:                              ; the last scan; a key that is down reads 0
        .fill   LINES, 1, 0xff
held_key:
        .byte   0

        .bss
held_line:
        .skip   2
held_bit:
        .skip   1
repeat_wait:
        .skip   1
