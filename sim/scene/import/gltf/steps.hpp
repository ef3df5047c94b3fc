#pragma once

// The steps of reading a glTF file, in their order. Each throws InputError.

#include "scene/import/gltf/document.hpp"
#include "scene/import/model_contents.hpp"

namespace tribeam {

// Parses the file and fetches its buffers. None for glTF 1.0.
std::optional<GltfDocument> load_gltf(ModelFiles& files);

// Warns of an extension that is not honoured, or refuses the file if that requires it.
void check_gltf_extension(const std::string& name, bool is_required, ModelFiles& files);

// Afterwards the accessors can be read as if Draco and meshopt had never been used.
void decompress_gltf(GltfDocument& gltf);

// Afterwards no node has two parents, and every child is a node that exists.
void copy_shared_gltf_nodes(GltfDocument& gltf);

// A material as it is used here.
struct GltfFinish {
    std::size_t finish = 0;  // among the model's
    int uv_set = 0;
    int emitted_uv_set = 0;
};

// A material of -1 is the default one.
GltfFinish add_gltf_finish(GltfDocument& gltf, int material, ModelContents& contents);

// Adds a shape and its surface. False for a primitive that has no faces.
bool add_gltf_shape(GltfDocument& gltf, const tinygltf::Primitive& primitive, const GltfFinish& finish,
                    ModelContents& contents);

// The rigging's node for each of the file's. A node that is no part of the scene has none.
using NodePlaces = std::vector<std::optional<std::size_t>>;

std::vector<Rigging::Clip> gltf_clips(GltfDocument& gltf, const NodePlaces& places);

}  // namespace tribeam
