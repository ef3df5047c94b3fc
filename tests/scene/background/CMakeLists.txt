find_package(PNG REQUIRED)
tribeam_test(background
  SOURCES background_test.cpp
  LIBRARIES tribeam::background tribeam::media tribeam::scene PNG::PNG ZLIB::ZLIB)
