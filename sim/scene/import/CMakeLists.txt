find_package(assimp REQUIRED GLOBAL)
find_package(cereal REQUIRED GLOBAL)
find_package(meshoptimizer REQUIRED GLOBAL)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(gltf_libraries REQUIRED IMPORTED_TARGET GLOBAL tinygltf draco libwebp)

tribeam_library(import
  SOURCES apart.cpp figure.cpp keys.cpp model_contents.cpp model_files.cpp parcel.cpp polygon.cpp profile.cpp
          read_mesh.cpp read_model.cpp rig.cpp series.cpp surface_colours.cpp texture_image.cpp
          formats/assimp.cpp formats/assimp_rigging.cpp formats/mtl.cpp formats/obj.cpp formats/off.cpp
          formats/ply.cpp formats/ply_tables.cpp formats/raw.cpp formats/stl.cpp formats/word_lines.cpp
          gltf/animations.cpp gltf/compression.cpp gltf/description.cpp gltf/document.cpp gltf/extensions.cpp
          gltf/load.cpp gltf/materials.cpp gltf/meshes.cpp gltf/scene.cpp gltf/shared_nodes.cpp
  PUBLIC tribeam::lists
  # tinygltf must be linked first. Debian's Draco, which assimp links too, exports another version of it.
  PRIVATE PkgConfig::gltf_libraries assimp::assimp cereal::cereal meshoptimizer::meshoptimizer
          nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::stb)
# In two batches, the large headers of glTF's libraries are read only once.
set_target_properties(tribeam_import PROPERTIES UNITY_BUILD_BATCH_SIZE 18)
