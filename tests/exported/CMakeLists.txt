tribeam_test(exported SOURCES exported_test.cpp LIBRARIES test_process tribeam::session)
add_dependencies(exported_tests tribeam)
