tribeam_test(scene
  SOURCES triangle_list_test.cpp mesh_test.cpp load_scene_test.cpp
  LIBRARIES tribeam::scene)
