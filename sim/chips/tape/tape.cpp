#include "chips/tape/tape.hpp"

#include <algorithm>
#include <limits>

namespace tribeam {

void Pulses::append(bool level, Microseconds length) {
    constexpr Microseconds longest{std::numeric_limits<std::uint16_t>::max()};
    do {
        if (Cursor{.index = lengths_.size()}.level() != level) push({});
        const Microseconds piece = std::min(length, longest);
        if (piece.count() > 0) push(piece);
        length -= piece;
    } while (length.count() > 0);
}

Pulses::Cursor Pulses::find(Microseconds time) const {
    const auto later = std::ranges::upper_bound(marks_, time);
    if (later == marks_.begin()) return {};
    const std::size_t mark = later - marks_.begin() - 1;
    return advance({mark * pulses_per_mark, marks_[mark]}, time);
}

Pulses::Cursor Pulses::advance(Cursor from, Microseconds time) const {
    while (from.index < lengths_.size() && from.start + Microseconds{lengths_[from.index]} <= time) {
        from.start += Microseconds{lengths_[from.index++]};
    }
    return from;
}

void Pulses::push(Microseconds length) {
    if (lengths_.size() % pulses_per_mark == 0) marks_.push_back(duration_);
    lengths_.push_back(length.count());
    duration_ += length;
}

}  // namespace tribeam
