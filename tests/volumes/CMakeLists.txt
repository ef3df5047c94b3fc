tribeam_test(volumes
  SOURCES drawing_test.cpp editing_test.cpp folder_disc_test.cpp maths_test.cpp profile_files_test.cpp reference.cpp
          solids_test.cpp use_test.cpp
  LIBRARIES firmware_bench tribeam::board tribeam::debug tribeam::resident)
