/* One of the film player's fillers. */
SECTIONS {
  .text FILL_ORIGIN : { *(.fill) }
}
ASSERT(FILL_ORIGIN + SIZEOF(.text) <= 0x4000, "the filler reaches the scene data")
