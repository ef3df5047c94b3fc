add_library(rtl_benches STATIC)
tribeam_verilate(rtl_benches Vgate_array_bench TOP gate_array_bench ARGS -Wall -GPixelsPerClock=1
  SOURCES ${TRIBEAM_RTL_SOURCES} gate_array_bench.sv ${PROJECT_SOURCE_DIR}/rtl/sim/backdoor.vlt)

# The widths that the simulator has no use for.
foreach(width 2 4 8)
  tribeam_verilate(rtl_benches Vwidth${width} TOP video_harness ARGS -Wall -GPixelsPerClock=${width}
    SOURCES ${TRIBEAM_RTL_SOURCES} ${PROJECT_SOURCE_DIR}/rtl/sim/video_harness.sv ${PROJECT_SOURCE_DIR}/rtl/sim/backdoor.vlt)
endforeach()

tribeam_test(rtl
  SOURCES gate_array_trace_test.cpp state_table_test.cpp twin_test.cpp
  LIBRARIES tribeam::board tribeam::rtl rtl_benches)

find_program(YOSYS yosys REQUIRED)
add_test(NAME "rtl: Yosys synthesizes the RTL, with no latch, loop or undriven wire"
  COMMAND ${YOSYS} -q -p "hierarchy -top video_top; proc; check -assert; select -assert-none t:$dlatch"
    -p "synth_ice40; check -assert" ${TRIBEAM_RTL_SOURCES})
add_test(NAME "rtl: the proofs hold" COMMAND ${PROJECT_SOURCE_DIR}/scripts/prove)
