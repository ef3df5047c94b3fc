tribeam_library(background
  SOURCES canvas.cpp dither.cpp ink_choice.cpp read_background.cpp screen_dump.cpp
  PUBLIC tribeam::shapes
  PRIVATE tribeam::media)
