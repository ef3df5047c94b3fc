/* The menu loads at &4000, and moves to where AMSDOS and the firmware were. No code lies in the firmware's own
   &B900-&BDFF, where a simulator with no ROM takes a jump for a call of the firmware. */
SECTIONS {
  .text 0xa700 : { program_start = .; *(.text) }
  .bss : { *(.bss) }
}
program_bytes = SIZEOF(.text);
ASSERT(ADDR(.text) + SIZEOF(.text) <= 0xb900, "the code reaches the firmware's entries")
ASSERT(ADDR(.bss) + SIZEOF(.bss) <= 0xc000, "the data reaches the screen")
