tribeam_library(stream
  SOURCES colour_spells.cpp stream_file.cpp stream_inks.cpp stream_pictures.cpp stream_scene.cpp
  PUBLIC tribeam::shapes
  PRIVATE tribeam::compiler)
