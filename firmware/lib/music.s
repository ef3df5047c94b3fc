; Playing a packed tune on the AY. docs/music.md has the format. The packer counts on the times here, and has its copy
; of them in sim/scene/music/packed_format.hpp.
;
; Each of the 14 registers has a stream of events, which are read where they lie. An event gives a value and says how
; long it holds. What repeats is a phrase, which a stream calls on a stack of its own.
;
; The code keeps its state in its own operands, so it must be in RAM.

        .include "cpc.inc"

        .equ    PSG_DATA, 0xf400        ; the PPI's port A
        .equ    PSG_FUNCTION, 0xf600    ; port C, whose bits 7 and 6 are BDIR and BC1
        .equ    PSG_SELECT, 0xc0        ; and 0 is inactive (AY-3-8910/8912 Data Manual, 2.3)
        .equ    PPI_SETUP, 0xf782       ; ports A and C are outputs, and start at 0

        .equ    SHORT_TABLES, BANK_WINDOW  ; a page for the other registers, and one for the fine tones
        .equ    FIRST_PASSAGE, BANK_WINDOW + 0x200
        .equ    SHORT_EVENT, 0x40       ; the lowest token that is not a long event
        .equ    DEEPEST_CALL, 8
        .equ    STACK_BYTES, 2 * DEEPEST_CALL
        .equ    REGISTERS, 14
        .equ    FINE_TONES, 0b010101    ; a bit for each of R0, R2 and R4
        .equ    ENVELOPE_SHAPE, 13

        .macro  each_register action
        .irp    register, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
        \action \register
        .endr
        .endm

; Writes E to a register, in 37 us, by the sequences of 2.5.1 and 2.5.2. Destroys AF and BC.
        .macro  write_psg register
        ld      bc,PSG_DATA + \register ; [3]
        out     (c),c                   ; [4]
        ld      bc,PSG_FUNCTION         ; [3]
        ld      a,PSG_SELECT            ; [2]
        out     (c),a                   ; [4]
        out     (c),c                   ; [4] inactive
        ld      b,PSG_DATA >> 8         ; [2]
        out     (c),e                   ; [4]
        ld      b,PSG_FUNCTION >> 8     ; [2]
        add     a,a                     ; [1] write
        out     (c),a                   ; [4]
        out     (c),c                   ; [4] inactive
        .endm

; Takes calls and returns until an event comes.
; In:        A and F as doubling the first token left them; HL after that token
; Out:       the same for the event's token
        .macro  follow_phrases register, table
        ld      sp,0                    ; [3]
        patched_word .Lstack_\register
.Lcall_or_return_\register:
        jr      z,.Lreturn_\register    ; [2, 3 taken]
        jp      m,.Llong_call_\register ; [3]
        push    hl                      ; [4]
        ld      l,a                     ; [1]
        ld      h,\table >> 8           ; [2]
        ld      a,(hl)                  ; [2]
        inc     l                       ; [1]
        ld      h,(hl)                  ; [2]
        ld      l,a                     ; [1]
        jr      .Lfollow_\register      ; [3]
.Llong_call_\register:
        rrca                            ; [1] the token less 0x80
        ld      e,(hl)                  ; [2]
        inc     hl                      ; [2]
        push    hl                      ; [4]
        ld      h,a                     ; [1]
        ld      l,e                     ; [1]
        jr      .Lfollow_\register      ; [3]
.Lreturn_\register:
        pop     hl                      ; [3]
.Lfollow_\register:
        ld      a,(hl)                  ; [2]
        inc     hl                      ; [2]
        add     a,a                     ; [1]
        jr      c,.Lcall_or_return_\register  ; [3, 2 at the end]
        ld      (.Lstack_\register),sp  ; [6]
        .endm

; In:        A and E = a fine tone's event. Bit 0 of A adds the last value to E.
; Out:       A = the steps that it holds, E = the value
        .macro  apply_slide register
        srl     a                       ; [2]
        ld      b,a                     ; [1]
        sbc     a,a                     ; [1]
        and     0                       ; [2]
        patched_byte .Llast_value_\register
        add     a,e                     ; [1]
        ld      (.Llast_value_\register),a  ; [4]
        ld      e,a                     ; [1]
        ld      a,b                     ; [1]
        .endm

; Plays a register's next event, if it is due. A and D hold the step's number, and are kept.
        .macro  play_stream register
        .equ    .Lis_fine_\register, (FINE_TONES >> \register) & 1
        .equ    .Ltable_\register, SHORT_TABLES + 0x100 * .Lis_fine_\register
        cp      0                       ; [2]
        patched_byte .Ldue_\register
        jr      nz,.Lheld_\register     ; [2, 3 taken]
        ld      hl,0                    ; [3]
        patched_word .Lnext_token_\register
        ld      a,(hl)                  ; [2]
        inc     hl                      ; [2]
        cp      SHORT_EVENT             ; [2]
        jr      c,.Llong_\register      ; [2, 3 taken]
        add     a,a                     ; [1]
        jr      c,.Lphrases_\register   ; [2, 3 taken]
.Lshort_\register:
        ld      c,a                     ; [1]
        ld      b,.Ltable_\register >> 8  ; [2]
        ld      a,(bc)                  ; [2]
        ld      e,a                     ; [1]
        inc     c                       ; [1]
        ld      a,(bc)                  ; [2]
        jr      .Levent_\register       ; [3]
.Lphrases_\register:
        follow_phrases \register, .Ltable_\register
        jp      m,.Lshort_\register     ; [3]
        rra                             ; [1]
.Llong_\register:
        ld      e,(hl)                  ; [2]
        inc     hl                      ; [2]
.Levent_\register:
        .if     .Lis_fine_\register
        apply_slide \register           ; [13]
        .endif
        add     a,d                     ; [1]
        ld      (.Ldue_\register),a     ; [4]
        ld      (.Lnext_token_\register),hl  ; [5]
        .if     \register == ENVELOPE_SHAPE
        bit     7,e                     ; [2] any write would start the envelope again (3.5.2)
        jr      nz,.Lshape_kept         ; [2, 3 taken]
        write_psg \register             ; [37]
.Lshape_kept:
        .else
        write_psg \register             ; [37]
        .endif
        ld      a,d                     ; [1]
.Lheld_\register:
        .endm

        .macro  make_due register
        ld      (.Ldue_\register),a     ; [4]
        .endm

        .macro  start_stream register
        pop     hl                      ; [3]
        ld      (.Lnext_token_\register),hl  ; [5]
        ld      hl,.Lstacks + (\register + 1) * STACK_BYTES  ; [3]
        ld      (.Lstack_\register),hl  ; [5]
        .endm

        .text

; music_start: set up the PPI, and go to the start of the tune at the start of bank 0. Nothing is played yet.
; Out:       bank 0 is in the window
; Destroys:  AF, BC, DE, HL
; Requires:  interrupts off. Of the caller's stack it uses only the return address.
; Time:      356 us, excluding the call
        public  music_start
        ld      (.Lcallers_stack),sp    ; [6]
        ld      bc,PPI_SETUP            ; [3]
        out     (c),c                   ; [4]
        xor     a                       ; [1]
        ld      (.Lstep),a              ; [4]
        each_register make_due          ; [56]
        ld      c,BASE_RAM              ; [2]
        ld      sp,FIRST_PASSAGE        ; [3]
        jp      .Lstart_passage         ; [3]

; music_step: play one step. After the last comes the tune's loop, for ever.
; Out:       any of the tune's banks is in the window
; Destroys:  AF, BC, DE, HL
; Requires:  interrupts off, and the PPI as the last call left it. Of the caller's stack it uses only the return
;            address.
; Time:      101 us, 63 to 86 more for each register written, and about 55 for each phrase, excluding the call.
;            The packer keeps it to 1,480 us.
        public  music_step
        ld      (.Lcallers_stack),sp    ; [6]
        ld      bc,GATE_ARRAY           ; [3]
        patched_word .Lbank_port
        out     (c),c                   ; [4]
        ld      a,0                     ; [2]
        patched_byte .Lstep
        ld      d,a                     ; [1]
        each_register play_stream
        inc     a                       ; [1]
        ld      (.Lstep),a              ; [4]
        cp      0                       ; [2]
        patched_byte .Lpassage_end
        jr      z,.Lcount_lap           ; [2, 3 taken]
.Ldone: ld      sp,0                    ; [3]
        patched_word .Lcallers_stack
        ret                             ; [3]

; The step's number has only 8 bits, so it may pass the passage's end many times.
.Lcount_lap:
        ld      hl,.Llaps_left          ; [3]
        dec     (hl)                    ; [3]
        jr      nz,.Ldone               ; [3, 2 at the end]
        ld      c,0                     ; [2]
        patched_byte .Lnext_bank
        ld      sp,0                    ; [3]
        patched_word .Lnext_passage

; A = the step's number, at which every stream is due. C = the passage's RAM configuration, and SP = its header.
.Lstart_passage:
        ld      b,GATE_ARRAY >> 8       ; [2]
        out     (c),c                   ; [4]
        ld      (.Lbank_port),bc        ; [6]
        pop     de                      ; [3]
        add     a,e                     ; [1]
        ld      (.Lpassage_end),a       ; [4]
        ld      a,d                     ; [1]
        ld      (.Llaps_left),a         ; [4]
        each_register start_stream      ; [224]
        pop     hl                      ; [3]
        ld      (.Lnext_passage),hl     ; [5]
        pop     hl                      ; [3]
        ld      a,l                     ; [1]
        ld      (.Lnext_bank),a         ; [4]
        jp      .Ldone                  ; [3]

        .bss
.Llaps_left:
        .space  1
.Lstacks:
        .space  REGISTERS * STACK_BYTES
