find_package(SDL2 REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

tribeam_library(viewer
  SOURCES actions.cpp host_keyboard.cpp imgui_layer.cpp machine_panels.cpp monitor_image.cpp viewer.cpp window.cpp
  PUBLIC tribeam::debug
  PRIVATE tribeam::media PkgConfig::IMGUI SDL2::SDL2)
