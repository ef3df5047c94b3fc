tribeam_library(scene
  SOURCES load_scene.cpp
  PUBLIC tribeam::compiler tribeam::import tribeam::music tribeam::stream
  PRIVATE tribeam::background)
tribeam_embed(tribeam_scene ${PROJECT_SOURCE_DIR}/examples/great_dodecahedron.obj built_in_obj)
