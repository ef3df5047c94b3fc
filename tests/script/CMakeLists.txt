tribeam_test(script
  SOURCES playing_test.cpp reading_test.cpp
  LIBRARIES test_process tribeam::session nlohmann_json::nlohmann_json)
target_compile_definitions(script_tests PRIVATE TRIBEAM_FAULTY_PROGRAM="$<TARGET_FILE:tribeam_faulty>")
add_dependencies(script_tests tribeam_faulty)
