#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// Where the user types a place to look at: a hexadecimal address, a symbol or a register.
class AddressField {
public:
    // Returns the address when Enter is pressed. Anything else that was typed is told.
    std::optional<std::uint16_t> draw(Controls& controls);

private:
    std::string text_;
};

}  // namespace tribeam
