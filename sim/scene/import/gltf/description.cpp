#include "scene/import/gltf/description.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

constexpr int deepest_gltf_json = 256;

// What a member of one kind of object must be.
struct MemberRule {
    enum Kind : std::uint8_t { index, indices, numbers, object, objects };

    std::string_view owner;  // the name that the object, or its list, is stored under
    std::string_view member;
    Kind kind;
    std::size_t length = 0;  // of a list, if that is fixed
};

constexpr MemberRule member_rules[]{
    {"", "scene", MemberRule::index},
    {"scenes", "nodes", MemberRule::indices},
    {"nodes", "children", MemberRule::indices},
    {"nodes", "mesh", MemberRule::index},
    {"nodes", "skin", MemberRule::index},
    {"nodes", "camera", MemberRule::index},
    {"nodes", "translation", MemberRule::numbers, 3},
    {"nodes", "rotation", MemberRule::numbers, 4},
    {"nodes", "scale", MemberRule::numbers, 3},
    {"nodes", "matrix", MemberRule::numbers, 16},
    {"nodes", "weights", MemberRule::numbers},
    {"meshes", "weights", MemberRule::numbers},
    {"meshes", "primitives", MemberRule::objects},
    {"primitives", "attributes", MemberRule::object},
    {"primitives", "targets", MemberRule::objects},
    {"primitives", "indices", MemberRule::index},
    {"primitives", "material", MemberRule::index},
    {"primitives", "mode", MemberRule::index},
    {"attributes", "POSITION", MemberRule::index},
    {"accessors", "bufferView", MemberRule::index},
    {"accessors", "byteOffset", MemberRule::index},
    {"bufferViews", "byteOffset", MemberRule::index},
    {"bufferViews", "byteStride", MemberRule::index},
    {"materials", "pbrMetallicRoughness", MemberRule::object},
    {"pbrMetallicRoughness", "baseColorFactor", MemberRule::numbers, 4},
    {"baseColorTexture", "index", MemberRule::index},
    {"textures", "source", MemberRule::index},
    {"textures", "sampler", MemberRule::index},
    {"skins", "inverseBindMatrices", MemberRule::index},
    {"channels", "sampler", MemberRule::index},
    {"target", "node", MemberRule::index},
};

bool is_gltf_index(const nlohmann::json& value) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() <= INT32_MAX;
}

// What the value should have been, or nothing if it keeps the rule.
std::optional<std::string> breach_of(const MemberRule& rule, const nlohmann::json& value) {
    const auto unless = [](bool is_right, const std::string& wanted) {
        return is_right ? std::nullopt : std::optional{wanted};
    };
    const auto is_list_of = [&](const auto& test) {
        return value.is_array() && std::all_of(value.begin(), value.end(), std::ref(test)) &&
               (rule.length == 0 || value.size() == rule.length);
    };
    switch (rule.kind) {
    case MemberRule::index: return unless(is_gltf_index(value), "a whole number from 0 up");
    case MemberRule::indices: return unless(is_list_of(is_gltf_index), "a list of whole numbers from 0 up");
    case MemberRule::object: return unless(value.is_object(), "an object");
    case MemberRule::objects:
        return unless(is_list_of(std::mem_fn(&nlohmann::json::is_object)), "a list of objects");
    default:
        return unless(
            is_list_of(std::mem_fn(&nlohmann::json::is_number)),
            rule.length == 0 ? "a list of numbers" : fmt::format("a list of {} numbers", rule.length));
    }
}

void check_values(nlohmann::json& value, std::string_view owner, const ModelFiles& files) {
    // Section 2.7: an integer may be written as 4.0 or 4e0.
    if (value.is_number_float()) {
        const auto number = value.get<double>();
        if (number >= 0 && number <= INT32_MAX && number == std::floor(number))
            value = static_cast<unsigned>(number);
    }
    if (value.is_array()) {
        for (nlohmann::json& element : value) check_values(element, owner, files);
    }
    if (!value.is_object()) return;
    value.erase("extras");
    for (auto& [name, member] : value.get_ref<nlohmann::json::object_t&>()) {
        // An extension may give a name another meaning, so its members have no owner that the rules know.
        const bool is_foreign = owner == "extensions";
        check_values(member, is_foreign ? owner : std::string_view{name}, files);
        for (const MemberRule& rule : member_rules) {
            if (rule.owner != owner || rule.member != name) continue;
            if (const std::optional<std::string> wanted = breach_of(rule, member))
                throw files.fault(
                    fmt::format("\"{}\"{}{} must be {}", name, owner.empty() ? "" : " in ", owner, *wanted));
        }
    }
}

// KHR_animation_pointer can aim a channel at any property. Those of a node are made into plain channels.
void follow_pointer(nlohmann::json& target, bool is_required, ModelFiles& files) {
    const std::string pointer = target.value("/extensions/KHR_animation_pointer/pointer"_json_pointer, "");
    const Words steps = words_of(replaced(pointer, "/", " "));
    constexpr std::array paths{"translation", "rotation", "scale", "weights"};
    if (steps.size() == 3 && steps[0] == "nodes" && std::ranges::count(paths, steps[2]) > 0) {
        target = {{"node", parse_integer(steps[1]).value_or(-1)}, {"path", steps[2]}};
    } else if (!pointer.empty()) {
        const std::string cause = "KHR_animation_pointer cannot animate " + printable(pointer, 80);
        if (is_required) throw files.fault(cause + ", and the file requires it");
        files.warn(cause + ", so that stays as it is");
    }
}

}  // namespace

nlohmann::json parse_gltf_json(const std::string& text, const ModelFiles& files) {
    // A first pass keeps nothing. It only finds the nesting that would later overflow the stack.
    const auto check_depth = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        if (depth <= deepest_gltf_json) return false;
        throw files.fault(fmt::format("it is nested too deeply: the limit is {} levels", deepest_gltf_json));
    };
    constexpr bool allows_comments = true;
    std::ignore = nlohmann::json::parse(text, check_depth, true, allows_comments);
    return nlohmann::json::parse(text, nullptr, true, allows_comments);
}

nlohmann::json& list_in(nlohmann::json& object, const char* name) {
    static nlohmann::json none;
    return object.contains(name) && object[name].is_array() ? object[name] : none;
}

void prepare_for_tinygltf(nlohmann::json& root, ModelFiles& files) {
    check_values(root, "", files);
    // These have no use here, so a flaw in them should not cost the model.
    root.erase("extensions");

    // tinygltf wants indices in a buffer view of their own, which sparse ones and Draco's do not have.
    for (nlohmann::json& mesh : list_in(root, "meshes")) {
        for (nlohmann::json& primitive : list_in(mesh, "primitives")) {
            if (!primitive.contains("indices")) continue;
            primitive["attributes"][gltf_indices] = primitive["indices"];
            primitive.erase("indices");
        }
    }
    const nlohmann::json& required = list_in(root, "extensionsRequired");
    const bool needs_pointers = std::count(required.begin(), required.end(), "KHR_animation_pointer") > 0;
    for (nlohmann::json& animation : list_in(root, "animations")) {
        for (nlohmann::json& channel : list_in(animation, "channels"))
            follow_pointer(channel.at("target"), needs_pointers, files);
    }
}

}  // namespace tribeam
