#pragma once

#include "viewer/panels/address_field.hpp"

namespace tribeam {

// The Z80's memory as instructions, with their bytes and NOPs. It follows PC whenever that moves.
class CodePanel {
public:
    void draw(Controls& controls);
    void show(Controls& controls, std::uint16_t address);

private:
    void scroll(Controls& controls, int rows);
    void draw_rows(Controls& controls);

    AddressField field_;
    std::uint16_t top_ = 0;
    std::vector<std::uint16_t> shown_;  // the instructions of the last picture
    std::optional<std::uint16_t> followed_;
    bool follows_ = true;
};

}  // namespace tribeam
