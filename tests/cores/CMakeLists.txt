find_package(nlohmann_json REQUIRED)

tribeam_test(cores
  SOURCES errors_test.cpp examples_test.cpp init_test.cpp listing_test.cpp sockets_test.cpp vhdl_test.cpp
  LIBRARIES test_process tribeam::core tribeam::rules nlohmann_json::nlohmann_json)
add_dependencies(cores_tests examples)
