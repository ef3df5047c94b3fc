tribeam_test(own_discs
  SOURCES disc_bench.cpp driver_test.cpp files_test.cpp loader_test.cpp own_program_test.cpp pages_test.cpp
  LIBRARIES test_process tribeam::chips tribeam::firmware_disc_menu tribeam::media tribeam::scene)
# It steps the Z80 through minutes of loading.
set_source_files_properties(disc_bench.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
