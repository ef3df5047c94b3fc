tribeam_library(player
  SOURCES player.cpp player_disc.cpp
  PUBLIC tribeam::film
  PRIVATE tribeam::baker tribeam::firmware_baked tribeam::firmware_disc_loader tribeam::firmware_triangles)
