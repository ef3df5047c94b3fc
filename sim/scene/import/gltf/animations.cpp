// The animations of a glTF file: section 3.11.

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

std::optional<Rigging::Property> property_at(const std::string& path) {
    if (path == "translation") return Rigging::translation;
    if (path == "rotation") return Rigging::rotation;
    if (path == "scale") return Rigging::scale;
    if (path == "weights") return Rigging::weights;
    return std::nullopt;
}

Interpolation interpolation_named(const std::string& name, const ModelFiles& files) {
    if (name == "STEP") return Interpolation::step;
    if (name == "LINEAR") return Interpolation::linear;
    if (name == "CUBICSPLINE") return Interpolation::cubic_spline;
    throw files.fault("an animation has the unknown interpolation " + printable(name, 40));
}

Keys keys_of(GltfDocument& gltf, const tinygltf::AnimationSampler& sampler, Rigging::Property property) {
    const std::vector<float>& seconds = gltf.numbers(sampler.input, 1);
    const auto is_finite = [](float time) { return std::isfinite(time); };
    if (seconds.empty() || !std::ranges::all_of(seconds, is_finite) || !std::ranges::is_sorted(seconds))
        throw gltf.files.fault("an animation's keys are not in order of time");

    const int components = property == Rigging::weights ? 1 : property == Rigging::rotation ? 4 : 3;
    const std::vector<float>& values = gltf.numbers(sampler.output, components);
    gltf.spend(static_cast<double>(2 * seconds.size() + values.size()));
    Keys keys{
        interpolation_named(sampler.interpolation, gltf.files), {seconds.begin(), seconds.end()}, values};
    // A row of weights has one for each morph.
    const std::size_t width = property == Rigging::weights ? values.size() / keys.rows() : components;
    if (values.size() != width * keys.rows())
        throw gltf.files.fault("an animation has more or fewer values than its keys need");
    return keys;
}

}  // namespace

std::vector<Rigging::Clip> gltf_clips(GltfDocument& gltf, const NodePlaces& places) {
    std::vector<Rigging::Clip> clips;
    for (const tinygltf::Animation& animation : gltf.model.animations) {
        Rigging::Clip& clip = clips.emplace_back();
        // tinygltf has dropped the channels that name no node.
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const std::optional<Rigging::Property> property = property_at(channel.target_path);
            const std::optional<std::size_t> node = gltf.at(places, channel.target_node, "node");
            if (!property || !node) continue;
            Keys keys =
                keys_of(gltf, gltf.at(animation.samplers, channel.sampler, "animation sampler"), *property);
            clip.seconds = std::max(clip.seconds, keys.seconds.back());
            clip.channels.push_back({*node, *property, std::move(keys)});
        }
    }
    return clips;
}

}  // namespace tribeam
