find_package(assimp REQUIRED GLOBAL)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

tribeam_library(import
  SOURCES cameras.cpp model_files.cpp polygon.cpp profile.cpp read_mesh.cpp read_model.cpp rig.cpp
          series.cpp surface_colours.cpp
  PUBLIC tribeam::lists
  PRIVATE assimp::assimp PkgConfig::stb)
