tribeam_library(debug SOURCES absent_hardware.cpp frame_recorder.cpp PUBLIC tribeam::board)
