; What fill_spans.inc needs from a source that includes it. fill.s explains the settings.

        .macro  default name, value
        .ifndef \name
        .equ    \name, \value
        .endif
        .endm

        default FILL_ORIGIN, 0
        default FILL_MODE, 1
        default FILL_ANY_WIDTH, 0
        .global FILL_ORIGIN

        .equ    BYTE_PIXELS, 2 << FILL_MODE
        .equ    HAS_QUICK_RUNS, FILL_ANY_WIDTH && (FILL_MODE < 2)
        .equ    PHASE_PAGES, 2 + (FILL_MODE < 2 && 1) + HAS_QUICK_RUNS

        .macro  place page, offset=0
        .org    (\page) * 256 + (\offset) - FILL_ORIGIN
        .endm
