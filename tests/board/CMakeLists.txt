tribeam_test(board
  SOURCES bus_test.cpp instruction_times_test.cpp interrupt_test.cpp picture_test.cpp slow_target_test.cpp
  LIBRARIES tribeam::debug PkgConfig::SYSTEMC)
