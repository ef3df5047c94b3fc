/* Below the bank window, which is switched, and the player's place at &8000. */
SECTIONS {
  .text 0x1000 : { *(.text) }
  .bss : { *(.bss) }
}
ASSERT(SIZEOF(.text) <= 2048 - 128, "with its header, the loader may take 2 KB of a disc")
