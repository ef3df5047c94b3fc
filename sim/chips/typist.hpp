#pragma once

#include <bitset>
#include <deque>
#include <string_view>
#include <vector>

#include "chips/keyboard.hpp"

namespace tribeam {

// Types a script as fast as the program takes it. It moves on only as the program scans the keyboard: each
// stroke is down for two scans that read its key's line, and then up for two, which suits a debounce.
class Typist final : public Keyboard {
public:
    // Plain characters, and {RETURN}, {SHIFT+LEFT} or {DOWN*12}. Throws InputError.
    explicit Typist(std::string_view script);

    std::uint8_t scan(int line) override;

    // Strokes that the program has not seen.
    [[nodiscard]] std::size_t keys_left() const;
    // The last key is up again.
    [[nodiscard]] bool has_finished() const { return strokes_.empty(); }

private:
    // The keys to hold together; the last is the one that the others modify.
    using Stroke = std::vector<Key>;

    void end_scan();

    std::deque<Stroke> strokes_;
    std::bitset<KeyMatrix::lines> lines_read_;  // in this scan
    int scans_ = 0;                             // of the first stroke
};

}  // namespace tribeam
