tribeam_library(base SOURCES files.cpp symbols.cpp PUBLIC fmt::fmt)
