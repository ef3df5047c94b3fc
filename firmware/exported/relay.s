; Lets a scene's part use every register, SP included, while its caller's interrupt handler goes on working.
;
; During a call the Z80 is in interrupt mode 2, so interrupts come here. The relay gives the caller back its stack, its
; alternate registers and its RAM, and calls &0038 in mode 1. The ROM's own handler needs all of that.

        .include "cpc.inc"

        .equ    ROW_PAGES, FILL_ORIGIN >> 8
        .equ    MODE_1_HANDLER, 0x38
        .equ    OPCODE_CALL, 0xcd
        .equ    OPCODE_LD_HL, 0x21

; Between these two, the caller's alternate registers are on its stack. Each leaves the other set of registers in use.
        .macro  put_caller_aside
        exx                             ; [1]
        ex      af,af'                  ; [1]
        .irp    pair, af, bc, de, hl
        push    \pair                   ; [4]
        .endr
        im      2                       ; [2]
        .endm

        .macro  bring_caller_back
        ld      a,BASE_RAM              ; [2]
        call    relay_switch_ram        ; [8, or 15 with banks]
        ld      sp,(callers_stack)      ; [6]
        .irp    pair, hl, de, bc, af
        pop     \pair                   ; [3]
        .endr
        ex      af,af'                  ; [1]
        exx                             ; [1]
        im      1                       ; [2]
        .endm

        .section .front,"x"

; relay_call: call a routine on the part's own stack, with interrupts on.
; In:        HL = the routine
; Out:       A and L = the routine's A, and Z if that is 0
; Destroys:  F, BC, DE, H
; Requires:  interrupt mode 1, which it goes back to
        public  relay_call
        call    interrupts_as_opcode
        di
        ld      (.Lcallers_interrupts),a
        ld      a,OPCODE_CALL
        jr      c,.Lset_handler
        ld      a,OPCODE_LD_HL
.Lset_handler:
        ld      (.Lcall_handler),a
        ld      (.Lroutine),hl
        push    ix
        push    iy
        ld      a,i
        push    af
        ld      a,relay_vectors >> 8
        ld      i,a
        put_caller_aside
        ld      (callers_stack),sp
        ld      sp,part_stack_top
        call    switch_to_parts_ram
        ei
        call    0
        patched_word .Lroutine
        di
        ld      (.Lresult),a
        bring_caller_back
        pop     af
        ld      i,a
        pop     iy
        pop     ix
        ld      a,0
        patched_byte .Lresult
        ld      l,a
        or      a
        nop                             ; or EI
        patched_byte .Lcallers_interrupts
        ret

; The filler keeps nothing in AF'. It walks a row table with SP, so the Z80 may have pushed its return address over an
; entry. That is mended from the other page's table.
        public  relay_interrupt
        ld      (.Lhl),hl
        ex      af,af'
        ld      (.Lpushed_at),sp
        ld      hl,0
        patched_word .Lpushed_at
        ld      a,h
        sub     ROW_PAGES
        cp      4
        jr      nc,.Lmended
        xor     2
        add     a,ROW_PAGES
        ld      h,a
        ld      a,(hl)
        inc     l
        ld      h,(hl)
        ld      l,a
        ld      a,(display_back_page)
        xor     0xc0
        xor     h
        ld      h,a
.Lmended:
        ex      (sp),hl
        ld      (.Lresume),hl
        pop     hl
        ld      (.Lsp),sp

        ld      sp,relay_stack_top
        ex      af,af'
        push    af
        exx
        push    bc
        push    de
        push    hl
        bring_caller_back
.Lcall_handler:
        call    MODE_1_HANDLER          ; or LD HL, if the caller's interrupts are off
        di
        put_caller_aside
        ld      sp,relay_stack_top - 8
        call    switch_to_parts_ram
        pop     hl
        pop     de
        pop     bc
        exx
        pop     af

        ld      sp,0
        patched_word .Lsp
        ld      hl,0
        patched_word .Lhl
        ei
        jp      0
        patched_word .Lresume

; relay_select_ram: choose the RAM configuration that the part sees.
; In:        A = the configuration
; Destroys:  B
        public  relay_select_ram
        ld      (.Lparts_ram),a
switch_to_parts_ram:
        ld      a,BASE_RAM
        patched_byte .Lparts_ram
        public  relay_switch_ram        ; the host makes this a RET for a part with no banks
        ld      b,GATE_ARRAY >> 8
        out     (c),a
        ret

callers_stack:
        .word   0

; The host fills 257 bytes with the number of the second page, since any byte may be on the bus. In that page, at
; the place with that same number, it puts a jump to relay_interrupt. No part has a page above &BF.
        .section .vectors,"x"
        public  relay_vectors
        .fill   256 + 0xbf + 3, 1, 0
        .org    512 - 2 - 12
part_stack_top:
        .fill   12, 1, 0
relay_stack_top:
        .word   0                       ; an interrupt may write here, just below the first row table
