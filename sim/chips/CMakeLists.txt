tribeam_library(chips
  SOURCES crtc.cpp crtc_read.cpp gate_array.cpp video_model.cpp keyboard.cpp machine_state.cpp memory.cpp monitor.cpp typist.cpp
  PUBLIC tribeam::base)
# Vectorised, byte-sized state stalls the store buffer.
target_compile_options(tribeam_chips PRIVATE -fno-tree-vectorize)
