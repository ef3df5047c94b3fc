tribeam_test(crtc
  SOURCES counters_test.cpp display_test.cpp frame_end_test.cpp interlace_test.cpp own_character_test.cpp
          ports_test.cpp sync_test.cpp
  LIBRARIES tribeam::board)
