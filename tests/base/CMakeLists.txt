tribeam_test(base SOURCES files_test.cpp)
