#pragma once

#include <nlohmann/json.hpp>

#include "scene/import/model_files.hpp"

namespace tribeam {

// Throws InputError past the limit of nesting, and the JSON library's exception for bad syntax.
nlohmann::json parse_gltf_json(const std::string& text, const ModelFiles& files);

// Rewrites the valid JSON that tinygltf 2.7 would refuse or misread. Throws InputError for a value of the
// wrong type, which tinygltf would pass over without a word.
void prepare_for_tinygltf(nlohmann::json& root, ModelFiles& files);

// The list of that name, or null. A loop over null runs no times.
nlohmann::json& list_in(nlohmann::json& object, const char* name);

}  // namespace tribeam
