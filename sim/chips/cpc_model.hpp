#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tribeam {

// Which CPC it is. Any of them may have any type of CRTC. The numbers are those of a snapshot's header.
enum class CpcModel : std::uint8_t { cpc464, cpc664, cpc6128 };

struct ModelFacts {
    std::string_view name;
    int ram_kb;
    bool has_disc_drive;  // otherwise a tape deck is built in, and discs need the DDI-1
};

constexpr ModelFacts facts_of(CpcModel model) {
    constexpr auto all =
        std::to_array<ModelFacts>({{"464", 64, false}, {"664", 64, true}, {"6128", 128, true}});
    return all.at(static_cast<std::size_t>(model));
}

}  // namespace tribeam
