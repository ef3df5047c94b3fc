#include "scene/stream/stream_inks.hpp"

#include "base/colours.hpp"

namespace tribeam {

std::vector<Inks> stream_inks(const PolygonStream& stream, std::span<const ScenePage> /*pictures*/) {
    std::vector<Inks> all;
    for (const StreamFrame& frame : stream.frames) {
        Inks& inks = all.emplace_back();
        for (const int colour : frame.palette)
            inks.push_back(
                nearest_firmware_colour((colour >> 8) / 7.0, (colour >> 4 & 7) / 7.0, (colour & 7) / 7.0));
    }
    return all;
}

}  // namespace tribeam
