pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET systemc)

tribeam_library(board
  SOURCES cpu_module.cpp io_bus.cpp lockstep.cpp machine.cpp memory_module.cpp ppi_module.cpp video_engine.cpp video_module.cpp
  PUBLIC tribeam::chips tribeam::rtl_driver
  PRIVATE tribeam::rtl PkgConfig::SYSTEMC)
target_compile_options(tribeam_board PRIVATE -fno-tree-vectorize)
# Debian builds SystemC as C++17, and its headers check for that at link time.
target_compile_definitions(tribeam_board PRIVATE SC_CPLUSPLUS=201703L)
