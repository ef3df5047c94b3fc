#pragma once

// The kinds of value that options take. A bad one throws InputError, which names the option and what it
// takes.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <optional>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace tribeam {

template <typename Value>
using Choices = std::vector<std::pair<std::string, Value>>;

template <typename Target, typename Value>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target,
                        const Choices<Value>& choices, const std::string& help) {
    std::vector<std::string> words;
    for (const auto& choice : choices) words.push_back(choice.first);
    const std::string listed = fmt::format("{}", fmt::join(words, "|"));
    const auto choose = [=, &target](const std::string& word) {
        const auto choice =
            std::ranges::find(choices, CLI::detail::to_lower(word), &Choices<Value>::value_type::first);
        if (choice == choices.end())
            throw InputError{name, fmt::format("'{}' is not one of {}", word, listed)};
        target = choice->second;
    };
    return command.add_option_function<std::string>(name, choose, help)->type_name(listed);
}

template <typename Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, std::optional<Number>& target,
                        std::int64_t low, std::int64_t high, const std::string& help) {
    const auto parse = [=, &target](const std::string& word) {
        const std::optional<std::int64_t> value = parse_integer(word);
        if (!value || *value < low || *value > high) {
            throw InputError{name, fmt::format("'{}' is not a whole number from {} to {}", word, low, high)};
        }
        target = static_cast<Number>(*value);
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("N");
}

// One word each time that the option is given.
inline CLI::Option* add_repeatable(CLI::App& command, const std::string& name,
                                   std::vector<std::string>& target, const std::string& type,
                                   const std::string& help) {
    return command.add_option(name, target, help)
        ->type_name(type)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

inline CLI::Option* add_path(CLI::App& command, const std::string& name,
                             std::optional<std::filesystem::path>& target, const std::string& type,
                             const std::string& help) {
    const auto take = [name, &target](const std::string& word) {
        if (word.empty()) throw InputError{name, "the name is empty"};
        target = word;
    };
    return command.add_option_function<std::string>(name, take, help)->type_name(type);
}

template <typename Number>
Number parse_decimal(const std::string& name, std::string_view word, double low, double high) {
    constexpr bool whole = std::is_integral_v<Number>;
    double value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    const bool in_range = value >= low && value <= high && (!whole || value == std::floor(value));
    if (error == std::errc{} && end == word.end() && in_range) return static_cast<Number>(value);
    throw InputError{
        name, fmt::format("'{}' is not a {}number from {} to {}", word, whole ? "whole " : "", low, high)};
}

template <typename Target>
CLI::Option* add_real(CLI::App& command, const std::string& name, Target& target, double low, double high,
                      const std::string& type, const std::string& help) {
    const auto parse = [=, &target](const std::string& word) {
        target = parse_decimal<double>(name, word, low, high);
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name(type);
}

// Where to put that many numbers. An array keeps its own length.
template <typename Number, std::size_t Count>
std::array<Number, Count>& numbers_in(std::array<Number, Count>& target, std::size_t /*count*/) {
    return target;
}

template <typename Number, std::size_t Count>
std::array<Number, Count>& numbers_in(std::optional<std::array<Number, Count>>& target,
                                      std::size_t /*count*/) {
    return target.emplace();
}

template <typename Number>
std::vector<Number>& numbers_in(std::optional<std::vector<Number>>& target, std::size_t count) {
    return target.emplace(count);
}

// Numbers with commas between them.
template <typename Target>
CLI::Option* add_numbers(CLI::App& command, const std::string& name, Target& target, double low, double high,
                         const std::string& type, const std::string& help) {
    const auto parse = [=, &target](const std::string& word) {
        std::vector<std::string> parts = CLI::detail::split(word, ',');
        auto& numbers = numbers_in(target, parts.size());
        if (parts.size() != numbers.size()) {
            throw InputError{name, fmt::format("'{}' is not {} numbers, as {}", word, numbers.size(), type)};
        }
        std::ranges::transform(parts, numbers.begin(), [&](std::string& part) {
            return parse_decimal<std::decay_t<decltype(numbers[0])>>(name, CLI::detail::trim(part), low,
                                                                     high);
        });
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name(type);
}

}  // namespace tribeam
