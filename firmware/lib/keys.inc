; What key_poll and key_wait give, besides capitals, digits and signs in ASCII.

        .equ    KEY_UP, 1
        .equ    KEY_DOWN, 2
        .equ    KEY_LEFT, 3
        .equ    KEY_RIGHT, 4
        .equ    KEY_DEL, 8
        .equ    KEY_RETURN, 13
        .equ    KEY_ESC, 27
        .equ    KEY_OTHER, 31
