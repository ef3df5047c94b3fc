; What both players share; see player.s.

        .equ    STACK_TOP, 0x4000
        .equ    FIRST_PAGE, 0xc0        ; high byte; frame 0 is drawn here

        .macro  call_with_new_stack routine
        di
        ld      sp,STACK_TOP
        call    \routine
        .endm
