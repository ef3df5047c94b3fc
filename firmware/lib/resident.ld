/* For a program that uses system.s. It leaves &4000 for a second page, and the system its own memory.
   Every source's part of .pages and .bpages is a whole number of 256-byte pages. */
SECTIONS {
  .text 0x100 : { program_start = .; *(.pages) *(.text) }
  .bss : { *(.bss) }
  .far 0x8000 : { *(.bpages) *(.far) }
}
program_bytes = SIZEOF(.text);
ASSERT(ADDR(.bss) + SIZEOF(.bss) <= 0x4000, "the program reaches the second page")
ASSERT(ADDR(.far) + SIZEOF(.far) <= 0xa580, "the data reaches the stack")
