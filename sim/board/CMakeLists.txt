pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET systemc)

tribeam_library(board
  SOURCES cpu_module.cpp foreign_crtc.cpp io_bus.cpp lockstep.cpp machine.cpp memory_module.cpp ppi_module.cpp rtl_backdoor.cpp
          video_engine.cpp video_module.cpp
  PUBLIC tribeam::chips
  PRIVATE tribeam::rtl PkgConfig::SYSTEMC)
# Verilator's and SystemC's headers each declare sc_time_stamp().
set_source_files_properties(rtl_backdoor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The two need each other.
target_link_libraries(tribeam_rtl PRIVATE tribeam::board)
target_compile_options(tribeam_board PRIVATE -fno-tree-vectorize)
# Debian builds SystemC as C++17, and its headers check for that at link time.
target_compile_definitions(tribeam_board PRIVATE SC_CPLUSPLUS=201703L)
