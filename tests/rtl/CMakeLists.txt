add_library(gate_array_bench STATIC)
tribeam_verilate(gate_array_bench Vgate_array_bench ${CMAKE_CURRENT_SOURCE_DIR}/gate_array_bench.sv 1
  ${PROJECT_SOURCE_DIR}/rtl)

tribeam_test(rtl
  SOURCES gate_array_trace_test.cpp twin_test.cpp
  LIBRARIES tribeam::board tribeam::rtl gate_array_bench)

find_program(YOSYS yosys REQUIRED)
file(GLOB rtl_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rtl/*.sv)
add_test(NAME "rtl: Yosys synthesizes the RTL, with no latch, loop or undriven wire"
  COMMAND ${YOSYS} -q -p "hierarchy -top video_top; proc; check -assert; select -assert-none t:$dlatch"
    -p "synth_ice40; check -assert" ${rtl_sources})
