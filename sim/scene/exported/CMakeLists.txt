tribeam_library(exported
  SOURCES bindings.cpp library.cpp moved_program.cpp part.cpp
  PUBLIC tribeam::encoding
  PRIVATE tribeam::film tribeam::firmware_exported)
