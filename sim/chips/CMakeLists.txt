tribeam_library(chips
  SOURCES crtc.cpp crtc_read.cpp gate_array.cpp machine_state.cpp memory.cpp monitor.cpp video_model.cpp
  PUBLIC tribeam::base)
