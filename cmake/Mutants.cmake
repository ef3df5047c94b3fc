# The program that scripts/mutate runs.
# That script preloads a library with the same Verilated classes, which then take the place of these.
tribeam_video_rtl(mutant_rtl SHARED SOURCES ${TRIBEAM_RTL_SOURCES})
tribeam_program(tribeam_mutant mutant_rtl)
target_link_options(tribeam_mutant PRIVATE LINKER:--no-as-needed)
set_target_properties(mutant_rtl tribeam_mutant PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
