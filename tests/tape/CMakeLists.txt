find_package(ZLIB REQUIRED)

tribeam_test(tape
  SOURCES cdt_test.cpp csw_test.cpp deck_test.cpp images.cpp program_test.cpp wav_test.cpp
  LIBRARIES test_process tribeam::board tribeam::media PkgConfig::TapeSndFile ZLIB::ZLIB)
