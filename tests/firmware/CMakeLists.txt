add_library(firmware_bench STATIC firmware_bench.cpp)
target_link_libraries(firmware_bench PUBLIC tribeam::chips tribeam::scene)
tribeam_warnings(firmware_bench)

tribeam_test(firmware
  SOURCES library_test.cpp routines_test.cpp triangles_player_test.cpp
  LIBRARIES firmware_bench tribeam::firmware_sliding_triangle ZLIB::ZLIB)
