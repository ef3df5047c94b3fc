#pragma once

#include "debug/edits.hpp"
#include "viewer/panels/address_field.hpp"

namespace tribeam {

// Any bank as bytes and letters. A click on a byte opens its prompt.
class MemoryPanel {
public:
    void draw(Controls& controls);

private:
    MemoryView choose_view(const Memory& memory);
    void draw_row(Controls& controls, const MemoryView& view, std::uint16_t start, int bytes) const;

    AddressField field_;
    std::size_t view_ = 0;
    std::optional<std::uint16_t> marked_;
};

}  // namespace tribeam
