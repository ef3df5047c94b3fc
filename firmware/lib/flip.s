; Flipping pages at the vertical blank.
;
; R12 is written during VSYNC. By then the beam has left the old page, and no type of CRTC has yet taken the
; start address for the next field.

        .include "cpc.inc"

        .equ    START_ADDRESS_HIGH, 12

        .text

; flip_to_page: show a page from the next field on. The old page is free on return.
; In:        A = the page's high byte
; Destroys:  AF, BC, E
; Requires:  R13 = 0
; Time:      the wait for a VSYNC that has had no flip, then at most 40 us
        .global flip_to_page
flip_to_page:
        rrca                            ; [1]
        rrca                            ; [1]
        ld      e,a                     ; [1]
        ld      a,(flip_blank_is_over)  ; [4]
        or      a                       ; [1]
        call    z,wait_for_vsync_end    ; [3, 5 taken]
        call    wait_for_vsync          ; [5]
        xor     a                       ; [1]
        ld      (flip_blank_is_over),a  ; [4]
        ld      bc,CRTC_SELECT + START_ADDRESS_HIGH  ; [3]
        out     (c),c                   ; [4]
        inc     b                       ; [1]
        out     (c),e                   ; [4]
        ret                             ; [3]

; flip_watch_beam: note whether the last flip's VSYNC is over. Optional: a call partway through a frame lets
; flip_to_page use a VSYNC that has already begun, instead of losing a field.
; Destroys:  AF
; Time:      at most 17 us, excluding the call
        .global flip_watch_beam
flip_watch_beam:
        sample_vsync                    ; [6]
        ret     c                       ; [2, 4 taken]
        ld      a,1                     ; [2]
        ld      (flip_blank_is_over),a  ; [4]
        ret                             ; [3]

; wait_for_next_vsync: wait for VSYNC to rise.
; Destroys:  AF
; Time:      up to a field; it returns within 15 us of the edge
        .global wait_for_next_vsync
wait_for_next_vsync:
        call    wait_for_vsync_end      ; [5]
wait_for_vsync:
        sample_vsync                    ; [6]
        jr      nc,wait_for_vsync       ; [3, 2 at the end]
        ret                             ; [3]

wait_for_vsync_end:
        sample_vsync                    ; [6]
        jr      c,wait_for_vsync_end    ; [3, 2 at the end]
        ret                             ; [3]

flip_blank_is_over:
        .byte   0
