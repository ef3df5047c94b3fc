; Storing short runs of bytes, from two bytes each: a token, and the low byte of the address.
;
; A token stands for a byte from the data or none, then up to 12 of one value, then a byte from the data or none.
; The host chooses the tokens that suit the scene, and writes their entries and values into run_tokens.

        .include "cpc.inc"

        .equ    LONGEST_RUN, 12

; Takes the next token, at a cost of 22 us.
        .macro  next_token
        ld      c,(hl)                  ; [2]
        inc     hl                      ; [2]
        ld      b,run_tokens >> 8       ; [2]
        ld      a,(bc)                  ; [2]
        ld      (. + 8),a               ; [4] into the jump below
        inc     b                       ; [1]
        ld      a,(bc)                  ; [2]
        ld      e,(hl)                  ; [2]
        inc     hl                      ; [2]
        jp      run_entries             ; [3]
        .endm

        .macro  stores name
\name:  .rept   LONGEST_RUN
        ld      (de),a                  ; [2]
        inc     e                       ; [1]
        .endr
        .endm

        .macro  leads name, stores
\name:  .set    skipped, 0
        .rept   LONGEST_RUN + 1
        ldi                             ; [5]
        jr      \stores + 2 * skipped   ; [3]
        .set    skipped, skipped + 1
        .endr
        .endm

        .section .pages,"x"
        public  run_tokens
        .fill   512, 1, 0

run_entries:
        leads   run_led, run_plain
        stores  run_plain

; store_runs: store up to the token for run_end.
; In:        HL = tokens, D = the high byte of the first run's address
; Out:       HL = the byte after the last
; Destroys:  AF, BC, DE
        public  store_runs
        next_token

        leads   run_led_and_trailed, run_trailed
        stores  run_trailed
        ldi                             ; [5]
        next_token

; These two tokens have no address.
run_next_256:
        inc     d                       ; [1]
        dec     hl                      ; [2]
        next_token
run_end:
        dec     hl
        ret
        .org    run_entries + 256
