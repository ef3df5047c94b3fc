tribeam_library(chips
  SOURCES crtc.cpp crtc_picture.cpp crtc_read.cpp crtc_rows.cpp crtc_vsync.cpp gate_array.cpp video_model.cpp
          keyboard.cpp machine_state.cpp memory.cpp monitor.cpp typist.cpp
          machine_state_table.cpp state_table.cpp video_state_table.cpp
  PUBLIC tribeam::base)
# Vectorised, byte-sized state stalls the store buffer.
target_compile_options(tribeam_chips PRIVATE -fno-tree-vectorize)

add_subdirectory(disc)
add_subdirectory(ppi)
add_subdirectory(sound)
add_subdirectory(tape)
