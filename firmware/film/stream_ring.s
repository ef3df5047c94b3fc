; The stream's ring of sectors in the banks, and the commands that take from it.
;
; A cylinder's sectors are numbered through both sides, and may be read in any order. They are ready for the commands
; once all before them have been read.

        .include "stream.inc"

; Follows start_disc. The stream's work is then done from the interrupt, and in the wait for a flip.
        public  start_stream
        push    hl
        call    stream_specify
        call    begin_cylinder
        call    stream_take_over_clock
        pop     hl
        jp      next_command

; Takes how many sectors must be ready, how many of those are done with, a limit for the reserve, and a place to go on.
        public  await_stream
        take    a, c, b
        ld      (needed),a
        ld      a,(reserve)
        cp      b
        jr      c,.Lreserve_stays
        ld      a,b
        ld      (reserve),a
.Lreserve_stays:
        take    b, e, d
.Lcheck:
        ld      hl,ready
        di
        ld      a,(hl)
        cp      0
        patched_byte needed
        jr      nc,.Lenough
        ei
        public  stream_starved
        call    stream_idle
        jr      .Lcheck
.Lenough:
        sub     c
        ld      (hl),a
        xor     a
        ld      (needed),a
        ei
        ld      a,b
        ex      de,hl
        call    select_ram
        jp      next_command

; ring_is_low: carry if the commands are waiting, or if the finished cylinders hold less than the reserve.
; Destroys:  A, HL
        public  ring_is_low
        ld      a,(needed)
        neg
        ret     c
        ld      a,(first_unread)
        add     a,0xff
        patched_byte reserve
        ld      l,a
        ld      a,(ready)
        cp      l
        ret

; ring_choose: find a sector that is yet to be read and has room, on either side.
; In:        A = its number on a track
; Out:       carry, and C = its number on the cylinder
; Destroys:  A, B, HL
        public  ring_choose
        ld      c,a
        call    .Lis_wanted
        ret     c
        ld      a,c
        add     a,TRACK_SECTORS
        ld      c,a
.Lis_wanted:
        ld      b,0
        ld      hl,unread
        add     hl,bc
        ld      a,(hl)
        or      a
        ret     z
        ld      hl,first_unread
        ld      a,c
        sub     (hl)
        ld      hl,ready
        add     a,(hl)
        ld      hl,ring_sectors
        cp      (hl)
        ret

; ring_place: where a sector goes.
; In:        C = its number on the cylinder
; Out:       A = the RAM configuration, D = the address's high byte
; Destroys:  F, E, HL
        public  ring_place
        ld      hl,first_unread
        ld      a,c
        sub     (hl)
        call    slot_after
        ld      hl,ring_start
        add     a,(hl)
        ld      e,a
        and     31
        add     a,a
        add     a,BANK_WINDOW >> 8
        ld      d,a
        ld      a,e
        ld      hl,ring_banks - 1
.Lbank: inc     hl
        sub     32
        jr      nc,.Lbank
        ld      a,(hl)
        ret

; A = the slot that is A sectors after the first unread one's. Destroys F and HL.
slot_after:
        add     a,0
        patched_byte .Lfirst_slot
        ld      hl,ring_sectors
        sub     (hl)
        ret     nc
        add     a,(hl)
        ret

; ring_add: note that a sector has been read, and seek if it was the cylinder's last.
; In:        C = its number on the cylinder
        public  ring_add
        ld      b,0
        ld      hl,unread
        add     hl,bc
        ld      (hl),b
.Lnext: ld      a,(first_unread)
        cp      0
        patched_byte .Lcylinder_end
        jr      z,.Lcylinder_done
        ld      c,a
        ld      hl,unread
        add     hl,bc
        bit     0,(hl)
        ret     nz
        inc     a
        ld      (first_unread),a
        ld      hl,ready
        inc     (hl)
        ld      a,1
        call    slot_after
        ld      (.Lfirst_slot),a
        jr      .Lnext
.Lcylinder_done:
        ld      hl,(stream_cylinder)
        ld      a,(last_cylinder)
        cp      l
        ld      h,b
        inc     hl
        jr      nz,.Lgo_on
        ld      hl,(loop_cylinder)
.Lgo_on:
        ld      (stream_cylinder),hl
begin_cylinder:
        ld      hl,(last_cylinder)
        ld      de,(stream_cylinder)
        ld      a,e
        cp      l
        ld      a,h
        jr      z,.Lends_here
        ld      a,(cylinder_sectors)
.Lends_here:
        ld      (.Lcylinder_end),a
        sub     d
        ld      b,a
        ld      e,d
        ld      d,0
        ld      hl,unread
        add     hl,de
.Lmark: ld      (hl),1
        inc     hl
        djnz    .Lmark
        jp      stream_seek

ready:  .byte   0
unread: .fill   2 * TRACK_SECTORS, 1, 0

; Settings, which the host writes.
        public  stream_settings
        public  stream_cylinder
        .byte   0
first_unread:
        .byte   0
loop_cylinder:                          ; and the sector on it
        .byte   0, 0
last_cylinder:                          ; and how many sectors it has
        .byte   0, 0
cylinder_sectors:
        .byte   0
ring_sectors:
        .byte   0
ring_start:                             ; in sectors from the start of its first bank
        .byte   0
ring_banks:
        .fill   6, 1, 0
        public  stream_first_commands
        .fill   9, 1, 0
