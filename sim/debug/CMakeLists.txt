tribeam_library(debug SOURCES frame_recorder.cpp PUBLIC tribeam::board)
