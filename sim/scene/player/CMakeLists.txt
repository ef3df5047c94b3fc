target_sources(tribeam_scene PRIVATE fill_record.cpp page.cpp player.cpp player_disc.cpp triangles_data.cpp)
target_link_libraries(tribeam_scene PRIVATE tribeam::firmware_baked tribeam::firmware_triangles)
