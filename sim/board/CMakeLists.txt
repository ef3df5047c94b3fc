pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET GLOBAL systemc)
# Debian builds SystemC as C++17, and its headers check for that at link time.
target_compile_definitions(PkgConfig::SYSTEMC INTERFACE SC_CPLUSPLUS=201703L)

tribeam_library(board
  SOURCES cpu_module.cpp devices.cpp disc_module.cpp io_bus.cpp lockstep.cpp machine.cpp memory_module.cpp
          ppi_module.cpp sound_module.cpp video_engine.cpp video_module.cpp
  PUBLIC tribeam::chips tribeam::core_bench tribeam::rtl_driver
  PRIVATE tribeam::rtl PkgConfig::SYSTEMC)
target_compile_options(tribeam_board PRIVATE -fno-tree-vectorize)
set_target_properties(tribeam_board PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
