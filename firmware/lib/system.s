; Living beside the CPC's firmware, for a program that keeps the disc. It is linked by resident.ld.
;
; The program runs with interrupts off and all the registers to itself. The system gets its own back, and its
; interrupts, for each call and while the program is idle, so that its timer can stop the disc's motor.

        .include "cpc.inc"
        .include "system.inc"

        .equ    LINKED_AT, 0x100

        .text

; system_start_alone: as system_start, where there is no firmware. The routine at DE stands in for it: system_call
; calls that, with IY as it is. A loader finds this entry START_ALONE_BYTES before the one in the file's header.
        public  system_start_alone
        ld      (.Lsystem + LOADED_AT - LINKED_AT),de

; system_start: called where BASIC loaded it. It moves the program to its place and goes to `start`.
        public  system_start
        di
        ld      sp,SYSTEM_MEMORY
        ld      hl,LOADED_AT
        ld      de,program_start
        ld      bc,program_bytes
        ldir
        ld      hl,start
        push    hl
        jp      keep_registers

; system_call: call the routine at IY, which takes and gives AF, BC, DE and HL.
; Destroys:  IY, the alternate registers, and what the routine does
        public  system_call
        exx
        ld      hl,(system_af)
        push    hl
        ld      bc,(system_bc)
        exx
        ex      af,af'
        pop     af
        ex      af,af'
        ei
        call    .Lroutine
        patched_word .Lsystem
        di
keep_registers:
        exx
        ld      (system_bc),bc
        ex      af,af'
        push    af
        ex      af,af'
        pop     hl
        ld      (system_af),hl
        exx
        ret
.Lroutine:
        jp      (iy)

; system_pause: idle for 1/100 s.
        public  system_pause
        ld      iy,.Lhalts
        jr      system_call
.Lhalts:
        .rept   INTERRUPTS_A_PAUSE
        halt
        .endr
        ret

; system_quit: restart BASIC, after the picture has had a whole field on show.
        public  system_quit
        call    wait_for_next_vsync
        call    wait_for_next_vsync
        ld      iy,0
        jr      system_call

        .bss
system_af:
        .skip   2
system_bc:
        .skip   2
