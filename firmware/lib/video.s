; Setting up the CRTC and the Gate Array.

        .include "cpc.inc"

        .text

; crtc_load: program CRTC registers 0..N-1 from a table.
; In:        HL = table, A = N (1..16)
; Out:       HL = first byte after the table
; Destroys:  AF, BC, E
; Requires:  no interrupt handler touches the CRTC
; Time:      5 + 19N us, excluding the call
        .global crtc_load
crtc_load:
        ld      bc,CRTC_SELECT          ; [3] C counts registers
.Lnext_register:
        out     (c),c                   ; [4]
        ld      e,(hl)                  ; [2]
        inc     hl                      ; [2]
        inc     b                       ; [1] data port
        out     (c),e                   ; [4]
        dec     b                       ; [1]
        inc     c                       ; [1]
        dec     a                       ; [1]
        jr      nz,.Lnext_register      ; [3, 2 at the end]
        ret                             ; [3]

; inks_load: colour pens 0..N-1 from a table, and the border like pen 0.
; In:        HL = hardware colour numbers, E = N (1..16)
; Out:       HL = first byte after the table
; Destroys:  AF, BC, E
; Time:      19 + 19N us, excluding the call
        .global inks_load
inks_load:
        ld      bc,GATE_ARRAY + SELECT_BORDER  ; [3]
        out     (c),c                   ; [4]
        ld      a,(hl)                  ; [2]
        or      SET_INK                 ; [2]
        out     (c),a                   ; [4]
        ld      c,0                     ; [2] C counts pens
.Lnext_pen:
        out     (c),c                   ; [4]
        ld      a,(hl)                  ; [2]
        inc     hl                      ; [2]
        or      SET_INK                 ; [2]
        out     (c),a                   ; [4]
        inc     c                       ; [1]
        dec     e                       ; [1]
        jr      nz,.Lnext_pen           ; [3, 2 at the end]
        ret                             ; [3]
