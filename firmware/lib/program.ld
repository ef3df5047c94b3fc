/* For a program at 0 that uses the filler, whose tables come first so that aligning them costs no space. */
SECTIONS {
  .text 0 : { *(.fill) . = ALIGN(256); *(.pages) *(.text) }
}
ASSERT(fill_row_tables == FILL_ORIGIN, "fill.s is not linked at FILL_ORIGIN")
ASSERT(SIZEOF(.text) <= 9728, "a disc loader has room for 9.5 KB of code")
