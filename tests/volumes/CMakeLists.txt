tribeam_test(volumes
  SOURCES drawing_test.cpp folder_disc_test.cpp maths_test.cpp reference.cpp solids_test.cpp use_test.cpp
  LIBRARIES firmware_bench tribeam::board tribeam::debug tribeam::resident)
