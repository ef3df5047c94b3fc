#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>

#include "base/input_error.hpp"

namespace tribeam {

// Finds out from all of a file's numbers whether one such as "1,200" may have a thousands separator.
class DecimalMarks {
public:
    // Zeros say nothing, and are best left out.
    void note(std::string_view number, const std::function<InputError()>& complaint);

    // The complaint about the first doubtful number. `usual_mark` is trusted unless the numbers say
    // otherwise.
    [[nodiscard]] std::optional<InputError> doubt(char usual_mark) const;

private:
    struct Mark {
        char sign;
        bool is_decimal = false;    // as in "0.500" or "12.5"
        bool is_everywhere = true;  // then either reading gives the same shape
        std::optional<InputError> first_doubt{};
    };
    std::array<Mark, 2> marks_{{{'.'}, {','}}};
};

}  // namespace tribeam
