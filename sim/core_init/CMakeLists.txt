tribeam_library(core_init
  SOURCES adapter.cpp first_files.cpp pin_roles.cpp
  PUBLIC tribeam::core
  PRIVATE tribeam::toml)
target_compile_options(tribeam_core_init PRIVATE -Og)
