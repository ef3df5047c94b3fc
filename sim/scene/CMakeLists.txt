find_library(CSV_LIBRARY csv REQUIRED)
find_package(assimp REQUIRED)
find_package(glm REQUIRED)

tribeam_library(scene
  SOURCES
    csv_records.cpp csv_table.cpp text.cpp triangle_list.cpp
    mesh_reader.cpp sidedness.cpp turntable.cpp depth_buffer.cpp paint_order.cpp shading.cpp mesh_animator.cpp
    load_scene.cpp
  PUBLIC tribeam::base glm::glm
  PRIVATE ${CSV_LIBRARY} assimp::assimp)
tribeam_embed(tribeam_scene ${PROJECT_SOURCE_DIR}/examples/great_dodecahedron.obj built_in_obj)

add_subdirectory(player)
