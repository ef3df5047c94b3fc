// What becomes of each glTF extension. Section 3.12 says how a file lists them.

#include <algorithm>

#include "base/text.hpp"
#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

constexpr std::string_view honoured_extensions[]{"EXT_mesh_gpu_instancing",
                                                 "EXT_meshopt_compression",
                                                 "EXT_texture_webp",
                                                 "KHR_animation_pointer",
                                                 "KHR_draco_mesh_compression",
                                                 "KHR_materials_emissive_strength",
                                                 "KHR_materials_pbrSpecularGlossiness",
                                                 "KHR_materials_unlit",
                                                 "KHR_mesh_quantization",
                                                 "KHR_node_visibility",
                                                 "KHR_texture_transform"};

// These add gloss, lesser detail, notes or a place on the globe. None of that shows on a flat face.
constexpr std::string_view idle_extensions[]{"CESIUM_RTC",
                                             "EXT_instance_features",
                                             "EXT_mesh_features",
                                             "EXT_mesh_manifold",
                                             "EXT_structural_metadata",
                                             "FB_geometry_metadata",
                                             "GODOT_single_root",
                                             "KHR_materials_anisotropy",
                                             "KHR_materials_clearcoat",
                                             "KHR_materials_ior",
                                             "KHR_materials_specular",
                                             "KHR_node_hoverability",
                                             "KHR_node_selectability",
                                             "KHR_xmp",
                                             "KHR_xmp_json_ld",
                                             "MSFT_lod",
                                             "MSFT_packing_normalRoughnessMetallic",
                                             "MSFT_packing_occlusionRoughnessMetallic"};

// Lights and shaders. A scene has its own light, so the model is of use even if it says that it requires
// these.
constexpr std::string_view lighting_extensions[]{"EXT_lights_ies", "EXT_lights_image_based",
                                                 "KHR_lights_punctual", "KHR_technique_webgl",
                                                 "KHR_techniques_webgl"};

}  // namespace

void check_gltf_extension(const std::string& name, bool is_required, ModelFiles& files) {
    const auto is_among = [&](const auto& names) { return std::ranges::count(names, name) > 0; };
    if (is_among(honoured_extensions) || is_among(idle_extensions)) return;
    const std::string extension = "the extension " + printable(name, 60);
    if (is_among(lighting_extensions)) return files.warn(extension + " is left out; --light sets the light");
    if (is_required) throw files.fault("the file requires " + extension + ", which is not supported");
    files.warn(extension + " is left out, so the model may look different");
}

}  // namespace tribeam
