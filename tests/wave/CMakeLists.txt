tribeam_test(wave
  SOURCES failures_test.cpp layout_test.cpp timeline_test.cpp
  LIBRARIES test_process tribeam::debug)
