pkg_check_modules(LHASA REQUIRED IMPORTED_TARGET liblhasa)

tribeam_library(music
  SOURCES convert.cpp events.cpp grammar.cpp lha.cpp packed_tune.cpp prune.cpp read_tune.cpp spelling.cpp
          step_times.cpp ym_file.cpp
  PUBLIC tribeam::base
  PRIVATE tribeam::encoding PkgConfig::LHASA)
