; The standard mode 2 screen.

        .equ    SCREEN_WIDTH, 640
        .equ    SCREEN_HEIGHT, 200
        .equ    SCREEN_COLUMNS, 80      ; bytes in a line, and characters in a row of text
        .equ    SCREEN_PAGE, 0xc0       ; high bytes
        .equ    SPARE_PAGE, 0x40
