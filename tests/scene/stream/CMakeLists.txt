tribeam_test(stream
  SOURCES stream_file_test.cpp stream_inks_test.cpp stream_input_test.cpp stream_pictures_test.cpp
  LIBRARIES test_process tribeam::scene nlohmann_json::nlohmann_json)
add_dependencies(stream_tests tribeam)
