#pragma once

#include <cstdint>

namespace tribeam {

// Whatever presses the CPC's keys.
class Keyboard {
public:
    virtual ~Keyboard() = default;

    // The program reads one line of the matrix, 0 to 9. A pressed key reads 0.
    virtual std::uint8_t scan(int line) = 0;
};

}  // namespace tribeam
