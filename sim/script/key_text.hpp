#pragma once

#include "script/script.hpp"

namespace tribeam::csl {

struct KeyDelays {
    Microseconds down = 2 * field_time;
    Microseconds between = field_time;
    Microseconds after_return = field_time;
    // The firmware takes a key as let go only after two scans without it.
    Microseconds before_same_key = 2 * field_time;

    // The standard gives the pauses, and leaves it open how long a key is down.
    static KeyDelays with_pauses(Microseconds between, Microseconds after_return);
};

// Turns text into strokes, and adds them to those that are there.
class KeyWriter {
public:
    KeyWriter(std::vector<Stroke>& strokes, const KeyDelays& delays) : strokes_{strokes}, delays_{delays} {}

    // With \(RET), {groups} and \(KOF). Throws InputError.
    void add_coded(std::string_view text, const Place& place);
    // Each character stands for itself.
    void add_plain(std::string_view text);

    // The CPC has no key for some character.
    [[nodiscard]] bool has_skipped() const { return has_skipped_; }

private:
    void take_character(std::string_view& text);
    void take_code(std::string_view& text, const Place& place);
    void end_stroke();

    std::vector<Stroke>& strokes_;
    const KeyDelays& delays_;
    std::vector<Key> held_;
    bool has_skipped_ = false;
};

}  // namespace tribeam::csl
