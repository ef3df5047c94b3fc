tribeam_library(chips
  SOURCES byte_colours.cpp crtc.cpp crtc_picture.cpp crtc_read.cpp crtc_rows.cpp crtc_vsync.cpp gate_array.cpp video_model.cpp
          machine_state.cpp memory.cpp monitor.cpp typist.cpp
          machine_state_table.cpp state_table.cpp video_state_table.cpp keyboard.cpp
  PUBLIC tribeam::base)
# A wide load of bytes that have just been stored one by one stalls the processor.
target_compile_options(tribeam_chips PRIVATE -fno-tree-vectorize $<$<CXX_COMPILER_ID:GNU>:-fno-store-merging>)

add_subdirectory(disc)
add_subdirectory(ppi)
add_subdirectory(sound)
add_subdirectory(tape)
