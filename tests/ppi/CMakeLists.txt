tribeam_test(ppi
  SOURCES ppi_test.cpp
  LIBRARIES tribeam::chips)
