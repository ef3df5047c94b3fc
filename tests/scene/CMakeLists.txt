add_subdirectory(background)
add_subdirectory(stream)

tribeam_test(scene
  SOURCES compiler/animator_test.cpp compiler/compile_test.cpp
          compiler/flight_test.cpp compiler/screens_test.cpp import/camera_test.cpp
          import/apart_test.cpp import/formats_test.cpp import/gltf_test.cpp import/mesh_test.cpp
          import/motion_test.cpp lists/demoniak_test.cpp lists/triangle_list_test.cpp
  LIBRARIES tribeam::scene nlohmann_json::nlohmann_json)
