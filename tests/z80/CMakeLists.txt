find_library(Z80EX_LIBRARY z80ex REQUIRED)

tribeam_test(z80
  SOURCES bench.cpp control_test.cpp fuse_test.cpp singlestep_test.cpp z80ex_test.cpp
  LIBRARIES tribeam::chips fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB ${Z80EX_LIBRARY})
