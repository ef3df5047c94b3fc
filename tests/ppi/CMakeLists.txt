tribeam_test(ppi
  SOURCES ppi_test.cpp wiring_test.cpp
  LIBRARIES tribeam::board)
