tribeam_library(base SOURCES files.cpp PUBLIC fmt::fmt)
