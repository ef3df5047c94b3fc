#include "scene/compiler/paint_order.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace tribeam {
namespace {

// Facets that show, known by their rank from far to near, and by how many pixels each hides each other.
class Overlaps {
public:
    explicit Overlaps(std::size_t count) : nodes_(count) {}

    void add(int over, int under, int pixels) {
        nodes_[over].hides[under] += pixels;
        nodes_[over].pixels_hiding += pixels;
        nodes_[under].hidden_by[over] += pixels;
        nodes_[under].pixels_hidden += pixels;
    }

    // A topological sort from both ends. When only rings are left, the facet that has least to lose for what
    // it gains goes next.
    std::vector<int> sort() && {
        for (int rank = 0; rank < std::ssize(nodes_); ++rank) waiting_.insert(key_of(rank));

        std::vector<int> order(nodes_.size());
        auto front = order.begin();
        auto back = order.rbegin();
        while (!waiting_.empty()) {
            const auto [lateness, latest] = *waiting_.rbegin();
            if (lateness == 1) {
                *back++ = take(latest);
            } else {
                *front++ = take(waiting_.begin()->second);
            }
        }
        return order;
    }

private:
    struct Node {
        std::map<int, int> hides;
        std::map<int, int> hidden_by;
        int pixels_hiding = 0;  // these two count only the facets still waiting
        int pixels_hidden = 0;
    };

    // Lateness, then rank. Lateness is 0 for a facet that can safely go first, and 1 for one that can go
    // last.
    using Key = std::pair<double, int>;

    [[nodiscard]] Key key_of(int rank) const {
        const Node& node = nodes_[rank];
        return {node.pixels_hiding / std::max<double>(node.pixels_hiding + node.pixels_hidden, 1), rank};
    }

    int take(int rank) {
        waiting_.erase(key_of(rank));
        for (const auto& [under, pixels] : nodes_[rank].hides) release(under, &Node::pixels_hidden, pixels);
        for (const auto& [over, pixels] : nodes_[rank].hidden_by) release(over, &Node::pixels_hiding, pixels);
        return rank;
    }

    void release(int rank, int Node::*total, int pixels) {
        if (waiting_.erase(key_of(rank)) == 0) return;
        nodes_[rank].*total -= pixels;
        waiting_.insert(key_of(rank));
    }

    std::vector<Node> nodes_;
    std::set<Key> waiting_;
};

std::vector<std::int32_t> showing_far_to_near(std::span<const Facet> facets, const DepthBuffer& buffer) {
    std::vector<bool> shows(facets.size());
    std::vector<std::int32_t> showing;
    for (const std::int32_t facet : buffer.all_nearest()) {
        if (facet == DepthBuffer::background || shows[facet]) continue;
        shows[facet] = true;
        showing.push_back(facet);
    }
    std::ranges::sort(showing, {}, [&](std::int32_t facet) {
        const auto& [a, b, c] = facets[facet].corners;
        return std::pair{a.z + b.z + c.z, facet};
    });
    return showing;
}

}  // namespace

std::vector<std::int32_t> paint_order(std::span<const Facet> facets, const DepthBuffer& buffer) {
    const std::vector<std::int32_t> showing = showing_far_to_near(facets, buffer);
    std::vector<int> rank_of(facets.size());
    for (int rank = 0; rank < std::ssize(showing); ++rank) rank_of[showing[rank]] = rank;

    Overlaps overlaps{showing.size()};
    for (const std::int32_t facet : showing) {
        for (const FacetRow& row : buffer.raster().rows_of(facets[facet])) {
            for (int x = row.left; x < row.right;) {
                const int start = x;
                const std::int32_t nearest = buffer.nearest(x, row.y);
                while (x < row.right && buffer.nearest(x, row.y) == nearest) ++x;
                if (nearest != facet) overlaps.add(rank_of[nearest], rank_of[facet], x - start);
            }
        }
    }

    std::vector<std::int32_t> order;
    for (const int rank : std::move(overlaps).sort()) order.push_back(showing[rank]);
    return order;
}

}  // namespace tribeam
