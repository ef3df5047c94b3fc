; Clearing to pen 0. Without FOR_FILM, it is for the standard screen.

        .include "cpc.inc"

        .if     FOR_FILM
        .equ    ROW_WORDS, MOST_ROW_BYTES / 2
        .else
        .equ    ROW_WORDS, ROW_BYTES / 2
        .endif
        .equ    LINE_BITS, 0x38         ; y & 7, in an address's high byte

        .text

        .if     !FOR_FILM
; erase_page: clear a whole page through PUSH.
; In:        H = the page's high byte
; Destroys:  AF, BC, DE, HL, IX
; Requires:  interrupts off
; Time:      under 36,000 us
        .global erase_page
erase_page:
        ld      bc,ROW_WORDS * 256 + ROW_BYTES - 1  ; [3]
        ld      de,255                  ; [3] and on into erase_rectangle
        .endif

; erase_rectangle: clear a rectangle of whole words through PUSH.
; In:        H = the page's high byte, D = top row, E = rows - 1,
;            C = last column (0..63), B = words in a row (0..32)
;            For a film: HL = the top row's last byte, C = the screen's bytes in a row, E and B as above (0..48)
; Destroys:  AF, BC, DE, HL, IX
; Requires:  interrupts off, except in a film; the rectangle inside the page
; Patches:   .Lrun_entry, .Lrow_jump, .Lpass_start, .Lcallers_stack
; Time:      (9 + 4B) us a row, or 4 more in a film, and at most 600 more, excluding the call
;
; Every eighth row is a row's bytes further on, so the rows are taken in up to eight interleaved passes.
        .global erase_rectangle
erase_rectangle:
        ld      a,b                     ; [1]
        or      a                       ; [1]
        ret     z                       ; [2]
        ld      (.Lcallers_stack),sp    ; [6]
        ld      a,ROW_WORDS             ; [2]
        sub     b                       ; [1]
        ld      (.Lrun_entry),a         ; [4]
        add     a,.Lrun - .Lpass_done   ; [2]
        ld      (.Lrow_jump),a          ; [4]

        .if     FOR_FILM
        ld      a,c                     ; [1]
        ld      (.Lrow_bytes),a         ; [4]
        ld      (.Lto_next_character),a ; [4]
        .else
        ld      a,d                     ; [1] turned left three times, y is both halves of its address
        rlca                            ; [1]
        rlca                            ; [1]
        rlca                            ; [1]
        ld      l,a                     ; [1]
        and     0x3f                    ; [2]
        or      h                       ; [1]
        ld      h,a                     ; [1]
        ld      a,l                     ; [1]
        and     0xc0                    ; [2]
        or      c                       ; [1]
        ld      l,a                     ; [1]
        .endif

        ld      ixl,e                   ; [2] rows below the pass's first
        ld      ixh,8                   ; [3] passes to go
        ld      de,0                    ; [3]
.Lpass: ld      (.Lpass_start),hl       ; [5]
        ld      a,ixl                   ; [2]
        rrca                            ; [1]
        rrca                            ; [1]
        rrca                            ; [1]
        and     0x1f                    ; [2]
        inc     a                       ; [1] rows in this pass
        ld      bc,ROW_BYTES            ; [3]
        patched_word .Lrow_bytes
        inc     hl                      ; [2] PUSH writes below SP
        ld      sp,hl                   ; [2]
        in_film ei                      ; [1]
        jr      .Lrun                   ; [3]
        patched_byte .Lrun_entry
.Lrun:  .rept   ROW_WORDS - 1
        push    de                      ; [4]
        .endr
        in_film di                      ; [1] so an interrupt only ever writes where the next PUSH does
        push    de                      ; [4]
        add     hl,bc                   ; [3]
        .if     FOR_FILM
        dec     a                       ; [1]
        jr      z,.Lpass_done           ; [2, 3 at the end]
        ld      sp,hl                   ; [2]
        ei                              ; [1]
        jr      .Lrun                   ; [3]
        .else
        ld      sp,hl                   ; [2]
        dec     a                       ; [1]
        jr      nz,.Lrun                ; [3, 2 at the end]
        .endif
        patched_byte .Lrow_jump
.Lpass_done:
        ld      hl,0                    ; [3]
        patched_word .Lpass_start
        ld      a,h                     ; [1]
        cpl                             ; [1]
        and     LINE_BITS               ; [2]
        ld      bc,LINE_STRIDE          ; [3]
        jr      nz,.Lnext_row           ; [3, 2 from a character's last line]
        ld      bc,ROW_BYTES - 7 * LINE_STRIDE  ; [3]
        patched_word .Lto_next_character
.Lnext_row:
        add     hl,bc                   ; [3]
        ld      a,ixl                   ; [2]
        or      a                       ; [1]
        jr      z,.Lcleared             ; [2]
        dec     ixl                     ; [2]
        dec     ixh                     ; [2]
        jr      nz,.Lpass               ; [3]
.Lcleared:
        ld      sp,0                    ; [3]
        patched_word .Lcallers_stack
        in_film ei                      ; [1]
        ret                             ; [3]

; erase_page_slowly: clear a whole page the plain way, with LDIR.
; In:        H = the page's high byte
; Destroys:  F, BC, DE, HL
; Time:      98310 us, excluding the call
        .global erase_page_slowly
erase_page_slowly:
        ld      l,0                     ; [2]
        ld      (hl),l                  ; [2]
        ld      d,h                     ; [1]
        ld      e,1                     ; [2]
        ld      bc,PAGE_BYTES - 1       ; [3]
        ldir                            ; [6, 5 at the end]
        ret                             ; [3]
