/* The filler's tables come first, where they are aligned for nothing. */
SECTIONS {
  .text 0 : { *(.fill) *(.text) }
}
ASSERT(fill_row_tables == FILL_ORIGIN, "fill.s is not linked at FILL_ORIGIN")
ASSERT(SIZEOF(.text) <= 9728, "a disc loader has room for 9.5 KB of code")
