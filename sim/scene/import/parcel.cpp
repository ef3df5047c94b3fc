#include "scene/import/parcel.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

namespace cereal {

template <typename Type, typename... Listed>
concept OneOf = (std::is_same_v<Type, Listed> || ...);

// These hold no pointers, so they go as their bytes.
template <typename Archive, OneOf<glm::vec3, glm::dvec3, glm::mat4, std::optional<glm::dvec3>,
                                  std::optional<std::size_t>, tribeam::Face, tribeam::Lens, tribeam::Stance,
                                  tribeam::Rigging::Pull, tribeam::Rigging::Joint, tribeam::Rigging::Part>
                                Plain>
void serialize(Archive& archive, Plain& value) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    archive(binary_data(&value, sizeof value));
}

}  // namespace cereal

namespace tribeam {

// Structured bindings list the members, so a new member that is not sent fails to compile.

void serialize(auto& archive, Keys& keys) {
    auto& [interpolation, seconds, values] = keys;
    archive(interpolation, seconds, values);
}

void serialize(auto& archive, Rigging::Node& node) {
    auto& [parent, at_rest, stance, weights] = node;
    archive(parent, at_rest, stance, weights);
}

void serialize(auto& archive, Rigging::Shape& shape) {
    auto& [vertices, morphs, pulls] = shape;
    archive(vertices, morphs, pulls);
}

void serialize(auto& archive, Rigging::Channel& channel) {
    auto& [node, property, keys] = channel;
    archive(node, property, keys);
}

void serialize(auto& archive, Rigging::Clip& clip) {
    auto& [channels, seconds] = clip;
    archive(channels, seconds);
}

void serialize(auto& archive, Rigging::Camera& camera) {
    auto& [name, node, lens, eye, ahead, up] = camera;
    archive(name, node, lens, eye, ahead, up);
}

void serialize(auto& archive, Rigging& rigging) {
    auto& [nodes, shapes, skins, parts, clips, cameras] = rigging;
    archive(nodes, shapes, skins, parts, clips, cameras);
}

void serialize(auto& archive, Mesh& mesh) {
    auto& [vertices, faces, colours, glows] = mesh;
    archive(vertices, faces, colours, glows);
}

void serialize(auto& archive, Figure& figure) {
    auto& [name, up, mesh, rigging, sources, origin] = figure;
    archive(name, up, mesh, rigging, sources, origin);
}

void serialize(auto& archive, ModelParcel& parcel) {
    auto& [figure, files, warnings] = parcel;
    archive(figure, files, warnings);
}

std::string pack_parcel(const ModelParcel& parcel) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(parcel);
    return std::move(bytes).str();
}

ModelParcel unpack_parcel(std::string bytes) {
    std::istringstream stream{std::move(bytes)};
    ModelParcel parcel;
    cereal::BinaryInputArchive{stream}(parcel);
    return parcel;
}

}  // namespace tribeam
