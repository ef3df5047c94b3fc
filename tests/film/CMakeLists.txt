tribeam_test(film
  SOURCES clock_test.cpp film_file_test.cpp parts_test.cpp polygons_test.cpp screens_test.cpp
  LIBRARIES test_process tribeam::session nlohmann_json::nlohmann_json)
add_dependencies(film_tests tribeam)
