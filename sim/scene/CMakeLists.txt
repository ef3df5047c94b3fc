find_library(CSV_LIBRARY csv REQUIRED)
find_package(glm REQUIRED)

tribeam_library(scene
  SOURCES csv_records.cpp csv_table.cpp decimal_marks.cpp load_scene.cpp
  PUBLIC tribeam::base glm::glm
  PRIVATE ${CSV_LIBRARY})
tribeam_embed(tribeam_scene ${PROJECT_SOURCE_DIR}/examples/great_dodecahedron.obj built_in_obj)

add_subdirectory(baker)
add_subdirectory(compiler)
add_subdirectory(import)
add_subdirectory(lists)
add_subdirectory(player)
