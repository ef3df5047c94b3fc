tribeam_test(disc
  SOURCES image_test.cpp read_test.cpp seek_test.cpp write_test.cpp
  LIBRARIES tribeam::media)
