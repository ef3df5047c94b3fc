find_package(SDL2 REQUIRED)

tribeam_library(viewer SOURCES host_keyboard.cpp window.cpp PUBLIC tribeam::chips PRIVATE SDL2::SDL2)
