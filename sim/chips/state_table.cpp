#include "chips/state_table.hpp"

namespace tribeam {

void StateTable::add_number(Number number, const std::string& flip_flop) {
    if (!flip_flop.empty()) add_flip_flop(flip_flop, static_cast<int>(number.get()));
    numbers_.push_back(std::move(number));
}

std::string StateTable::first_fault() const {
    for (const Number& number : numbers_) {
        if (number.get() < number.lowest || number.get() > number.highest) return number.name;
    }
    for (const auto& [name, holds] : rules_) {
        if (!holds()) return name;
    }
    return {};
}

}  // namespace tribeam
