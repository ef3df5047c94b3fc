find_package(pugixml REQUIRED GLOBAL)

target_sources(tribeam_scene PRIVATE listing.cpp read_list.cpp sketch.cpp triangle_list.cpp triangulart.cpp)
target_link_libraries(tribeam_scene PRIVATE pugixml::pugixml)
