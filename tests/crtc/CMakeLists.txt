tribeam_test(crtc
  SOURCES counters_test.cpp display_test.cpp ports_test.cpp sync_test.cpp
  LIBRARIES tribeam::board)
