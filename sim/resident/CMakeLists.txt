tribeam_library(resident
  SOURCES folder_disc.cpp resident.cpp sketch_file.cpp
  PUBLIC tribeam::chips tribeam::media
  PRIVATE tribeam::import tribeam::firmware_disc_menu tribeam::firmware_slideshow tribeam::firmware_volumes)
