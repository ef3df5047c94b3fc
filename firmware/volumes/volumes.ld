/* Volumes fills a 64 KB CPC. It leaves &4000 for a second page, and the system its own memory, as lib/resident.ld
   does. Its variables go wherever there is room. The disc's routines page ROMs in below &4000 and from &C000, so
   all that they read is in .far.
   Every source's part of .pages and .bpages is a whole number of 256-byte pages. */
SECTIONS {
  .text 0x100 : { program_start = .; *(.pages) *(.text) }
  .bss : { *(EXCLUDE_FILE(*quad*) .bss) }
  .bpages 0x3e00 : { *(.bpages) }
  .low 0x40 : { *(.low) }
  .far 0x8000 : { *(.facets) *(.far) *quad*(.bss) }
}
program_bytes = SIZEOF(.text);
ASSERT(ADDR(.low) + SIZEOF(.low) <= 0x100, "the sketch reaches the program")
ASSERT(ADDR(.bss) + SIZEOF(.bss) <= 0x3e00, "the program reaches the sort's lists")
ASSERT(ADDR(.bpages) + SIZEOF(.bpages) <= 0x4000, "the sort's lists reach the second page")
ASSERT(ADDR(.far) + SIZEOF(.far) <= 0xa600, "the data reaches the stack")
