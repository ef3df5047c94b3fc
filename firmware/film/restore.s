; The film player's command for erasing with a background.
;
; The background is stored as the page is: a block for each of a character's eight lines. Each block may be in any bank.

        .include "film.inc"

        .text

; Takes what `erase` does, except that the place is of the top row's first byte.
; Time:      (15 + 10 for each word) us a row, and 900 us
        public  restore
        take    c, b, a, e, d
        push    hl
        ld      ixl,a                   ; rows below the pass's first
        ld      ixh,8                   ; passes to go
        ld      a,c
        ld      (.Lto_next_character),a
        sub     b
        sub     b
        ld      (.Lgap),a
        ld      l,b
        ld      h,0
        add     hl,hl
        add     hl,hl
        ld      b,h
        ld      c,l
        ld      hl,.Lrow_done
        sbc     hl,bc
        ld      (.Lrun_entry),hl
        ld      a,(clock_selected_ram)
        push    af

.Lpass: push    de                      ; its place in the page
        call    find_source
        ld      a,(film_page)
        add     a,d
        ld      d,a
        ld      a,ixl
        rrca
        rrca
        rrca
        and     0x1f
        inc     a                       ; rows in this pass
        jp      .Lnext_row
        .rept   MOST_ROW_BYTES
        ldi                             ; [5]
        .endr
.Lrow_done:
        ld      bc,0                    ; [3]
        patched_word .Lgap
        add     hl,bc                   ; [3]
        ex      de,hl                   ; [1]
        add     hl,bc                   ; [3]
        ex      de,hl                   ; [1]
        dec     a                       ; [1]
.Lnext_row:
        jp      nz,0                    ; [3]
        patched_word .Lrun_entry

        pop     hl
        ld      a,h
        add     a,LINE_STRIDE >> 8
        and     (PAGE_BYTES >> 8) - 1
        cp      h
        ld      h,a
        ld      de,0
        patched_word .Lto_next_character
        jr      nc,.Lsame_character
        add     hl,de
.Lsame_character:
        ex      de,hl
        ld      a,ixl
        or      a
        jr      z,.Lrestored
        dec     ixl
        dec     ixh
        jp      nz,.Lpass
.Lrestored:
        pop     af
        call    select_ram
        pop     hl
        jp      next_command

; Selects the block for the place in DE, and gives HL = that place's byte of the background.
; Destroys:  AF, BC
find_source:
        ld      a,d
        rrca
        rrca
        rrca
        and     7
        ld      c,a
        ld      b,0
        ld      hl,film_background
        add     hl,bc
        add     hl,bc
        add     hl,bc
        take    a
        call    select_ram
        take    c, b
        ld      a,d
        and     (LINE_STRIDE >> 8) - 1
        ld      h,a
        ld      l,e
        add     hl,bc
        ret

        public  film_background         ; the place of each block, which the part's commands write
        .fill   8 * 3, 1, 0
