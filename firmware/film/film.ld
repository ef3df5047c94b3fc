/* The film player, below the filler. The reels' buffer is in the filler's place, since no part plays while one loads. */
SECTIONS {
  .text 0 : {
    *(.vectors) *(.text)
    /* The host writes the commands that load each reel over the stream's driver. */
    film_script = .; *(.strm) film_script_end = .;
    . = ALIGN(256); *(.pages)
  }
  .bss : { *(.bpages) *(.bss) }
}
ASSERT(film_interrupt == 0x38, "the interrupt's handler is not at its vector")
/* An interrupt writes two bytes below the first row table. */
ASSERT(ADDR(.bss) + SIZEOF(.bss) <= FILL_ORIGIN - 2, "the film player reaches the filler")
