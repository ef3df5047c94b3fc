/* The library, or a scene's part. The calls come first, so that they have the same offsets in every build. */
SECTIONS {
  .text EXPORT_ORIGIN : { *(.front) . = ALIGN(256); *(.vectors) fill_start = .; *(.fill) *(.text) }
}
ASSERT(fill_start == FILL_ORIGIN, "the filler is not linked at FILL_ORIGIN")
