#pragma once

#include <array>
#include <cstdint>

namespace tribeam {

struct PsgState {
    std::uint8_t index = 0;
    std::array<std::uint8_t, 16> r{};

    bool operator==(const PsgState&) const = default;
};

// The AY-3-8912's registers and its I/O port, through which the keyboard is read. It makes no sound.
class Psg {
public:
    explicit Psg(const PsgState& state) : s_{state} {}

    void select(std::uint8_t index) { s_.index = index; }

    void write(std::uint8_t value) {
        static constexpr std::array<std::uint8_t, 16> masks{0xff, 0x0f, 0xff, 0x0f, 0xff, 0x0f, 0x1f, 0xff,
                                                            0x1f, 0x1f, 0x1f, 0xff, 0xff, 0x0f, 0xff, 0xff};
        if (selected()) s_.r[s_.index] = value & masks[s_.index];
    }

    [[nodiscard]] bool port_selected() const { return s_.index == 14; }

    // Keys pull the port's pins low even while it is an output.
    [[nodiscard]] std::uint8_t read(std::uint8_t port_pins) const {
        if (!selected()) return 0xff;
        if (!port_selected()) return s_.r[s_.index];
        return (s_.r[7] & 0x40) != 0 ? port_pins & s_.r[14] : port_pins;
    }

    [[nodiscard]] const PsgState& state() const { return s_; }

private:
    // The index's high nibble is a chip select.
    [[nodiscard]] bool selected() const { return s_.index < s_.r.size(); }

    PsgState s_;
};

}  // namespace tribeam
