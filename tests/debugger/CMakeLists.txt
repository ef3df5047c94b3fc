find_package(SDL2 REQUIRED)

tribeam_test(debugger
  SOURCES actions_test.cpp conditions_test.cpp listings_test.cpp stops_test.cpp
  LIBRARIES test_process tribeam::viewer nlohmann_json::nlohmann_json SDL2::SDL2)
add_dependencies(debugger_tests tribeam)
