; What the sources of the stream's driver share. docs/streaming.md has the whole picture.

        .include "film.inc"

        .equ    TRACK_SECTORS, 10
        .equ    FIELD_TICKS, 6          ; a tick is one of the Gate Array's interrupts

; A time is a word that counts 256ths of a tick, which are 13 us.
        .macro  time name, microseconds
        .equ    \name, \microseconds / 13
        .endm

; As patched_byte, for other sources too.
        .macro  public_byte name
        .global \name
        patched_byte \name
        .endm

; A film has reels or a stream, but never both. So the commands that load reels are written over this section.
        .section .strm,"x"
