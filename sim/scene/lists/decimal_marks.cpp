#include "scene/lists/decimal_marks.hpp"

#include <algorithm>

namespace tribeam {
namespace {

bool looks_like_thousands(std::string_view number, std::size_t mark) {
    const std::size_t first = number.find_first_not_of("+-");
    return mark > first && mark <= first + 3 && number[first] != '0' && number.size() == mark + 4 &&
           number.find_first_of("eE") == std::string_view::npos;
}

}  // namespace

void DecimalMarks::note(std::string_view number, const std::function<InputError()>& complaint) {
    for (Mark& mark : marks_) {
        const std::size_t place = number.find(mark.sign);
        if (place == std::string_view::npos) {
            mark.is_everywhere = false;
        } else if (!looks_like_thousands(number, place)) {
            mark.is_decimal = true;
        } else if (!mark.first_doubt) {
            mark.first_doubt = complaint();
        }
    }
}

std::optional<InputError> DecimalMarks::doubt(char usual_mark) const {
    const bool is_settled = std::ranges::any_of(marks_, &Mark::is_decimal);
    for (const Mark& mark : marks_) {
        const bool is_trusted =
            mark.is_everywhere || (is_settled ? mark.is_decimal : mark.sign == usual_mark);
        if (!is_trusted && mark.first_doubt) return mark.first_doubt;
    }
    return std::nullopt;
}

}  // namespace tribeam
