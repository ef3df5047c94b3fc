tribeam_library(script SOURCES key_text.cpp script_line.cpp script_paths.cpp script_reader.cpp PUBLIC tribeam::chips)
