find_package(assimp REQUIRED GLOBAL)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

target_sources(tribeam_scene PRIVATE
  model_files.cpp polygon.cpp profile.cpp read_mesh.cpp read_model.cpp rig.cpp series.cpp surface_colours.cpp)
target_link_libraries(tribeam_scene PRIVATE assimp::assimp PkgConfig::stb)
