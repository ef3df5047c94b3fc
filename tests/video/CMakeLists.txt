tribeam_test(video SOURCES video_test.cpp LIBRARIES test_process nlohmann_json::nlohmann_json)
add_dependencies(video_tests tribeam)
