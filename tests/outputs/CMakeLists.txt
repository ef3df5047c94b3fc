find_package(pugixml REQUIRED)

tribeam_test(outputs
  SOURCES cut_short_test.cpp streams_test.cpp users_files_test.cpp
  LIBRARIES test_process nlohmann_json::nlohmann_json pugixml::pugixml)
