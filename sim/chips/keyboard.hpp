#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tribeam {

struct Key {
    int line = 0;
    int bit = 0;

    bool operator==(const Key&) const = default;
};

// By its unshifted character ("a", ";") or its name ("RETURN", "f7", "JOYUP"), in any letter case.
std::optional<Key> key_named(std::string_view name);
// The key that gives this character with SHIFT, on the English keyboard.
std::optional<Key> key_shifted_to(char character);

// The keys that are down.
class KeyMatrix {
public:
    static constexpr int lines = 10;

    void press(Key key) { down_.at(key.line) |= 1 << key.bit; }
    // A pressed key reads 0.
    [[nodiscard]] std::uint8_t read(int line) const { return ~down_.at(line); }

private:
    std::array<std::uint8_t, lines> down_{};
};

// Whatever presses the CPC's keys.
class Keyboard {
public:
    virtual ~Keyboard() = default;

    // The program reads one line of the matrix.
    virtual std::uint8_t scan(int line) = 0;
};

}  // namespace tribeam
