tribeam_library(base
  SOURCES assembler_text.cpp child.cpp console.cpp files.cpp rasm_symbols.cpp symbols.cpp text.cpp
  PUBLIC fmt::fmt)
