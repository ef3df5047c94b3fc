/* The music routines with nothing else, for the bench. */
SECTIONS {
  .text 0x100 : { program_start = .; *(.text) }
  .bss : { *(.bss) work_end = .; }
}
