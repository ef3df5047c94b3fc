add_library(gate_array_bench STATIC)
tribeam_verilate(gate_array_bench gate_array_bench Vgate_array_bench 1 ${PROJECT_SOURCE_DIR}/rtl
  ${CMAKE_CURRENT_SOURCE_DIR}/gate_array_bench.sv)

tribeam_test(rtl
  SOURCES gate_array_trace_test.cpp twin_test.cpp
  LIBRARIES tribeam::board tribeam::rtl gate_array_bench)
