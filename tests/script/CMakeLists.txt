tribeam_test(script
  SOURCES playing_test.cpp reading_test.cpp
  LIBRARIES test_process tribeam::session nlohmann_json::nlohmann_json)
