#pragma once

#include <array>
#include <cstdint>

namespace tribeam {

struct PpiState {
    std::array<std::uint8_t, 3> latches{};  // of ports A, B and C
    std::uint8_t control = 0x82;            // as the firmware leaves it: only port B is an input

    bool operator==(const PpiState&) const = default;
};

// The 8255 PPI in mode 0, the only one that a CPC's wiring can use.
class Ppi {
public:
    enum Port : std::uint8_t { a, b, c, control };

    // The Plus ASIC's imitation keeps its latches when the directions are set.
    Ppi(const PpiState& state, bool plus_asic) : s_{state}, keeps_latches_{plus_asic} {}

    void write(Port port, std::uint8_t value) {
        if (port != control) {
            s_.latches[port] = value;
        } else if ((value & 0x80) != 0) {
            s_.control = value;
            if (!keeps_latches_) s_.latches = {};
        } else {
            const int bit = value >> 1 & 7;
            s_.latches[c] = (s_.latches[c] & ~(1 << bit)) | (value & 1) << bit;
        }
    }

    // The levels on a port's pins, and what reading it gives, when the outside drives its inputs so.
    [[nodiscard]] std::uint8_t pins(Port port, std::uint8_t outside = 0xff) const {
        if (port == control) return 0xff;
        return (outside & inputs(port)) | (s_.latches[port] & ~inputs(port));
    }

    [[nodiscard]] const PpiState& state() const { return s_; }

private:
    [[nodiscard]] int inputs(Port port) const {
        const auto mask_if = [&](int control_bit, int mask) {
            return (s_.control >> control_bit & 1) * mask;
        };
        if (port == c) return mask_if(3, 0xf0) | mask_if(0, 0x0f);
        return mask_if(port == a ? 4 : 1, 0xff);
    }

    PpiState s_;
    bool keeps_latches_;
};

}  // namespace tribeam
