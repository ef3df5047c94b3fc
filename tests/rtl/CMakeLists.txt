add_library(gate_array_bench STATIC)
tribeam_verilate(gate_array_bench Vgate_array_bench TOP gate_array_bench ARGS -Wall -GPixelsPerClock=1
  SOURCES ${TRIBEAM_RTL_SOURCES} gate_array_bench.sv ${PROJECT_SOURCE_DIR}/rtl/sim/backdoor.vlt)

tribeam_test(rtl
  SOURCES gate_array_trace_test.cpp state_table_test.cpp twin_test.cpp
  LIBRARIES tribeam::board tribeam::rtl gate_array_bench)

find_program(YOSYS yosys REQUIRED)
add_test(NAME "rtl: Yosys synthesizes the RTL, with no latch, loop or undriven wire"
  COMMAND ${YOSYS} -q -p "hierarchy -top video_top; proc; check -assert; select -assert-none t:$dlatch"
    -p "synth_ice40; check -assert" ${TRIBEAM_RTL_SOURCES})
add_test(NAME "rtl: the proofs hold" COMMAND ${PROJECT_SOURCE_DIR}/scripts/prove)
