tribeam_library(chips
  SOURCES crtc.cpp crtc_read.cpp gate_array.cpp keyboard.cpp machine_state.cpp memory.cpp monitor.cpp typist.cpp video_model.cpp
  PUBLIC tribeam::base)
