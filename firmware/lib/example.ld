/* The examples load and start at &8000, with their stack below the screen at &C000. */
SECTIONS {
  .text 0x8000 : { *(.text) }
}
