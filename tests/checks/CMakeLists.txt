find_package(pugixml REQUIRED)
tribeam_test(checks
  SOURCES checks_test.cpp
  LIBRARIES test_process tribeam::board tribeam::media nlohmann_json::nlohmann_json pugixml::pugixml)
target_compile_definitions(checks_tests PRIVATE TRIBEAM_FAULTY_PROGRAM="$<TARGET_FILE:tribeam_faulty>")
add_dependencies(checks_tests tribeam_faulty)
