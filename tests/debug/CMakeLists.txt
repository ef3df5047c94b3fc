find_library(Z80EX_DASM_LIBRARY z80ex_dasm REQUIRED)

tribeam_test(debug
  SOURCES debugger_test.cpp profiler_test.cpp symbols_test.cpp
  LIBRARIES tribeam::session ${Z80EX_DASM_LIBRARY})
