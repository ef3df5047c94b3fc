; Sorting by a 16-bit key. The key's high byte picks one of 256 lists, and each list is kept in order.
; The caller owns the nodes: 3 bytes for the sort, and then anything. None may be below address 256.

        .include "cpc.inc"

        .text

; sort_clear: start with no nodes. sort_take leaves it so too, once it has run out.
; Destroys:  AF, HL
        public  sort_clear
        xor     a
        ld      (first_list),a
        ld      hl,heads + 256
.Lclear:
        ld      (hl),a
        inc     l
        jr      nz,.Lclear
        ret

; sort_insert: add a node, ahead of those with an equal key.
; In:        BC = the node, DE = its key, unsigned
; Out:       HL = the node's own bytes
; Destroys:  AF, DE
; Time:      about 45 us, and 20 for each smaller key with the same high byte
        public  sort_insert
        ld      a,e
        ld      l,d
        ld      h,heads >> 8
        ld      e,(hl)
        inc     h
        ld      d,(hl)
        inc     d
        dec     d
        jr      z,.Las_head
        ex      de,hl
        cp      (hl)
        jr      c,.Lbefore_head
        jr      z,.Lbefore_head
.Lwalk: inc     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     d
        dec     d
        jr      z,.Lafter
        ex      de,hl
        cp      (hl)
        jr      z,.Lbefore
        jr      nc,.Lwalk
.Lbefore:
        ex      de,hl
.Lafter:
        ld      (hl),b
        dec     hl
        jr      .Llink
.Lbefore_head:
        ex      de,hl
.Las_head:
        ld      (hl),b
        dec     h
.Llink: ld      (hl),c
        ld      h,b
        ld      l,c
        ld      (hl),a
        inc     hl
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        ret

; sort_take: remove the node with the smallest key. Insert no more until it has run out.
; Out:       HL = the node's own bytes, or carry if there is none
; Destroys:  AF, DE
; Time:      about 45 us, and 8 for each empty list that it passes
        public  sort_take
        ld      a,(first_list)
        ld      l,a
        ld      h,(heads + 256) >> 8
        xor     a
.Lfind: or      (hl)
        jr      nz,.Lfound
        inc     l
        jr      nz,.Lfind
        ld      (first_list),a
        scf
        ret
.Lfound:
        ld      d,a
        ld      a,l
        ld      (first_list),a
        dec     h
        ld      e,(hl)
        inc     de
        ld      a,(de)
        ld      (hl),a
        inc     de
        inc     h                       ; INC leaves the carry clear
        ld      a,(de)
        ld      (hl),a
        inc     de
        ex      de,hl
        ret

        .bss
first_list:
        .skip   1

        .section .bpages,"b"
heads:  .skip   512                     ; low bytes, then high bytes; a high byte of 0 ends a list
