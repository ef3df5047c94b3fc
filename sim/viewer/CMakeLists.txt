find_package(SDL2 REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

tribeam_library(viewer
  SOURCES actions.cpp breakpoints.cpp controls.cpp game_controllers.cpp host_keyboard.cpp imgui_layer.cpp layout.cpp
          media_changes.cpp monitor_image.cpp notes.cpp pasted_text.cpp prompt_box.cpp prompts.cpp viewer.cpp window.cpp
          panels/address_field.cpp panels/breakpoint_panel.cpp panels/code_panel.cpp panels/code_rows.cpp
          panels/device_panels.cpp panels/memory_panel.cpp panels/page_panel.cpp panels/panes.cpp
          panels/picture_panel.cpp panels/source_panel.cpp panels/stack_panel.cpp panels/status_panel.cpp
          panels/video_panel.cpp
  PUBLIC tribeam::session
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::IMGUI SDL2::SDL2)
