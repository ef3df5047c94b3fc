tribeam_test(chips SOURCES keyboard_test.cpp memory_test.cpp monitor_test.cpp LIBRARIES tribeam::chips)
