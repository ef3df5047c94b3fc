#pragma once

#include <algorithm>

namespace tribeam {

// Decides, field by field, whether the user is only waiting for a load.
class FastLoad {
public:
    struct Field {
        bool reads_tape = false;
        bool reads_disc = false;
        bool is_silent = true;
    };

    void note(const Field& field) {
        // A demo that loads its next part under music must keep its time, also through the tune's rests.
        silent_fields_ = field.is_silent ? std::min(silent_fields_ + 1, longest_rest) : 0;
        const bool is_waiting = field.reads_tape || (field.reads_disc && silent_fields_ == longest_rest);
        fields_left_ = is_waiting ? longest_gap : field.is_silent ? std::max(fields_left_ - 1, 0) : 0;
    }

    [[nodiscard]] bool is_on() const { return fields_left_ > 0; }

private:
    static constexpr int longest_gap = 10;  // between two sectors
    static constexpr int longest_rest = 50;

    int silent_fields_ = longest_rest;
    int fields_left_ = 0;
};

}  // namespace tribeam
