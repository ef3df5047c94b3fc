target_sources(tribeam_scene PRIVATE fill_record.cpp player_disc.cpp triangles_player.cpp)
target_link_libraries(tribeam_scene PRIVATE tribeam::firmware_triangles)
