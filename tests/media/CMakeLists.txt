tribeam_test(media
  SOURCES program_test.cpp snapshot_test.cpp
  LIBRARIES tribeam::media tribeam::board nlohmann_json::nlohmann_json ZLIB::ZLIB)
