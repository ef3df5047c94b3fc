; The sketch as text. The first line is "radius,height". Each point is then a line of two whole numbers.

        .include "volumes.inc"
        .include "system.inc"

        .equ    LINE_FEED, 10
        .equ    HEADER_BYTES, 13

        .text

; sketch_to_text: write it at file_text.
; Out:       HL = the text, DE = its length
        public  sketch_to_text
        ld      hl,header
        ld      de,file_text
        ld      bc,HEADER_BYTES
        ldir
        push    de
        pop     ix
        ld      hl,sketch_points
        ld      a,(sketch_count)
.Lrow:  push    af
        call    put_line_end
        call    load_point
        push    hl
        push    de
        ld      h,b
        ld      l,c
        call    put_number
        ld      a,','
        call    put
        pop     hl
        call    put_number
        pop     hl
        pop     af
        dec     a
        jr      nz,.Lrow
        call    put_line_end
        push    ix
        pop     hl
        ld      de,file_text
        or      a
        sbc     hl,de
        ex      de,hl
        ret

put_number:
        bit     7,h
        ld      a,'-'
        call    nz,put
        call    size_of
.Ldigits:
        ld      de,0
        ld      bc,10
        call    divide
        push    bc
        inc     l
        dec     l
        call    nz,.Ldigits
        pop     bc
        ld      a,c
        add     a,'0'
        jr      put
put_line_end:
        ld      a,KEY_RETURN
        call    put
        ld      a,LINE_FEED
put:    ld      (ix+0),a
        inc     ix
        ret

; take_given_profile: read the text that was loaded right after the program, if there is any.
; Whoever loads one puts its length in given_bytes.
        public  take_given_profile
        ld      bc,0
        patched_word given_bytes
        .global given_bytes
        ld      a,b
        or      c
        ret     z
        push    bc
        ld      hl,LOADED_AT + program_bytes
        ld      de,file_text
        ldir
        pop     bc

; text_to_sketch: read the BC bytes at file_text.
; Out:       carry if they are not a profile that fits. The sketch may then be spoilt
        public  text_to_sketch
        ld      ix,file_text
        push    ix
        add     ix,bc
        call    put_line_end
        ld      (ix+0),0
        pop     ix
        ld      hl,header
        ld      b,HEADER_BYTES
.Lheader:
        ld      a,(ix+0)
        inc     ix
        or      'a' - 'A'
        cp      (hl)
        scf
        ret     nz
        inc     hl
        djnz    .Lheader
        call    clear_sketch
.Lblank:
        ld      a,(ix+0)
        or      a
        jr      z,.Lread
        inc     ix
        cp      ' ' + 1
        jr      c,.Lblank
        dec     ix
        ld      bc,',' << 8 | MOST_X
        call    take_number
        ret     c
        ld      (cursor_x),de
        ld      bc,MOST_Y
        call    take_number
        ret     c
        ld      (cursor_y),de
        call    insert_point
        ld      a,(sketch_count)
        add     a,255 - MOST_POINTS
        ret     c
        jr      .Lblank
.Lread: ld      a,(sketch_count)
        cp      2
        ret     c
        jp      build_profile

; In:        IX = the text, which it moves past; C = the greatest size allowed
;            B = the comma that must follow, or 0 for the end of a line
; Out:       DE = the whole number there, or carry
take_number:
        push    ix
        pop     hl
.Lfind_end:
        ld      a,(ix+0)
        inc     ix
        cp      ','
        jr      z,.Lend
        cp      ' '
        jr      nc,.Lfind_end
        xor     a
.Lend:  ld      (ix-1),0
        sub     b
        scf
        ret     nz
        ld      b,a
        push    bc
        call    parse_decimal
        pop     bc
        ret     c
        ld      a,h
        or      l
        scf
        ret     nz
        call    is_within
        ccf
        ret

header: .ascii  "radius,height"
