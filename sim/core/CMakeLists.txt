find_package(pugixml REQUIRED)

tribeam_library(core
  SOURCES build.cpp core.cpp description.cpp design.cpp ghdl_verilog.cpp harness.cpp tools.cpp vhdl.cpp
  PUBLIC tribeam::rtl_driver
  PRIVATE tribeam::toml pugixml::pugixml ${CMAKE_DL_LIBS})
# It is mostly libraries' templates, and its speed does not matter.
target_compile_options(tribeam_core PRIVATE -Og)

# These are compiled with a user's core, on the user's machine.
foreach(header core/core_chip core/verilated_chip rtl_driver/rtl_signal rtl_driver/verilated_signals)
  cmake_path(GET header FILENAME name)
  tribeam_embed(tribeam_core ${PROJECT_SOURCE_DIR}/sim/${header}.hpp ${name})
endforeach()
