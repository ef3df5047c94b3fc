; The uPD765's port and commands. Names in quotes are sections of NEC's uPD765A data sheet.

        .equ    FDC_STATUS, 0xfb7e      ; the data register is the next port
        .equ    EXECUTING, 0x20         ; EXM, of the main status; bit 7 is RQM, and bit 6 DIO

        .equ    SPECIFY, 0x03           ; "Instruction set"
        .equ    SENSE_DRIVE, 0x04
        .equ    RECALIBRATE, 0x07
        .equ    SENSE_INTERRUPT, 0x08
        .equ    SEEK, 0x0f
        .equ    WRITE_DATA, 0x45        ; these three in MFM
        .equ    READ_DATA, 0x46
        .equ    READ_ID, 0x4a
        .equ    INVALID, 0x80           ; ST0, when there is no interrupt to sense

        .equ    LOAD_AND_NO_DMA, 0x03   ; "Specify": the head loads in 4 ms
        .equ    RESULT_BYTES, 7
