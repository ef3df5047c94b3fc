// Section 3.5.2 gives a node one parent at most. Some programs give it more, to show a part twice.

#include <fmt/core.h>

#include "scene/import/gltf/steps.hpp"

namespace tribeam {

void copy_shared_gltf_nodes(GltfDocument& gltf) {
    constexpr std::size_t most_copies = 100'000;
    std::vector<tinygltf::Node>& nodes = gltf.model.nodes;
    const std::vector<tinygltf::Node> originals = nodes;
    std::vector<bool> has_parent(originals.size());
    std::multimap<int, int> copies;
    // A copy joins the list, so its own children are copied in their turn.
    for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
        for (std::size_t i = 0; i < nodes[parent].children.size(); ++i) {
            const int child = nodes[parent].children[i];
            const tinygltf::Node& original = gltf.at(originals, child, "node");
            if (!has_parent[child]) {
                has_parent[child] = true;
                continue;
            }
            if (copies.size() == most_copies) {
                throw gltf.files.fault(fmt::format(
                    "node {} is its own ancestor, or nodes repeat more than the limit of {} times", child,
                    most_copies));
            }
            nodes[parent].children[i] = copies.emplace(child, static_cast<int>(nodes.size()))->second;
            nodes.push_back(original);
        }
    }
    for (tinygltf::Animation& animation : gltf.model.animations) {
        for (tinygltf::AnimationChannel channel : std::vector{animation.channels}) {
            for (auto [copy, end] = copies.equal_range(channel.target_node); copy != end; ++copy) {
                channel.target_node = copy->second;
                animation.channels.push_back(channel);
            }
        }
    }
}

}  // namespace tribeam
