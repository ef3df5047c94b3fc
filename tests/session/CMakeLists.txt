find_package(SDL2 REQUIRED)

tribeam_test(session
  SOURCES basic_test.cpp release_1_test.cpp resume_test.cpp starting_test.cpp window_media_test.cpp
  LIBRARIES test_process tribeam::viewer nlohmann_json::nlohmann_json SDL2::SDL2)
