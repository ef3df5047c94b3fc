tribeam_library(base SOURCES child.cpp console.cpp files.cpp symbols.cpp text.cpp PUBLIC fmt::fmt)
