find_package(SDL2 REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

tribeam_library(viewer
  SOURCES actions.cpp controls.cpp device_panels.cpp game_controllers.cpp host_keyboard.cpp imgui_layer.cpp
          machine_panels.cpp media_changes.cpp monitor_image.cpp notes.cpp pasted_text.cpp viewer.cpp window.cpp
  PUBLIC tribeam::session
  PRIVATE PkgConfig::IMGUI SDL2::SDL2)
