#include "debug/conditions.hpp"

#include <fmt/core.h>

#include <sstream>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "chips/monitor.hpp"

namespace tribeam {
namespace {

std::optional<Beam> beam_of(const std::string& text) {
    std::array<std::int64_t, 3> parts{};
    const std::array<std::int64_t, 3> limits{INT64_MAX, Monitor::longest_field,
                                             Monitor::raster_width / ticks_per_character};
    std::istringstream words{text + ':'};
    std::size_t count = 0;
    for (std::string word; std::getline(words, word, ':'); ++count) {
        const std::optional<std::int64_t> number = parse_integer(word);
        if (count == parts.size() || !number || *number < 0 || *number >= limits[count]) return std::nullopt;
        parts[count] = *number;
    }
    return Beam{parts[0], static_cast<int>(parts[1]), static_cast<int>(parts[2])};
}

}  // namespace

Beam parse_beam(const std::string& place, const std::string& text) {
    if (const std::optional<Beam> beam = beam_of(text)) return *beam;
    throw InputError{
        place,
        fmt::format("'{}' is not FIELD[:LINE[:US]], with a line up to 351 and a microsecond up to 67", text)};
}

Condition parse_condition(const std::string& place, const std::string& text, const SymbolTable& symbols) {
    static const std::map<std::string, Condition::Kind> kinds{{"pc", Condition::pc},
                                                              {"read", Condition::read},
                                                              {"write", Condition::write},
                                                              {"in", Condition::in},
                                                              {"out", Condition::out},
                                                              {"beam", Condition::beam},
                                                              {"interrupt", Condition::interrupt},
                                                              {"visible-write", Condition::visible_write},
                                                              {"mismatch", Condition::mismatch}};
    const std::size_t colon = text.find(':');
    const auto named = kinds.find(text.substr(0, colon));
    const Condition::Kind kind = named == kinds.end() ? Condition::pc : named->second;
    const std::string operand = named == kinds.end()         ? text
                                : colon == std::string::npos ? ""
                                                             : text.substr(colon + 1);

    const bool is_port = kind == Condition::in || kind == Condition::out;
    if (operand.empty() && (is_port || kind > Condition::beam)) return {text, kind};
    if (const std::optional<Beam> at = beam_of("0:" + operand); at && kind == Condition::beam)
        return {text, kind, at->line, at->us};
    if (const std::optional<std::uint16_t> address = symbols.address_of(operand);
        address && kind < Condition::beam) {
        // A CPC tells its ports apart by their high bytes.
        return {text, kind, is_port && *address > 0xff ? *address >> 8 : *address};
    }
    throw InputError{place, fmt::format("'{}' is none of {}", text, condition_forms)};
}

void ConditionWatch::check(Condition::Kind kind, int value, int us) {
    for (const Condition& condition : conditions) {
        if (condition.kind == kind && condition.value.value_or(value) == value && condition.us == us && !hit)
            hit = condition;
    }
}

void ConditionWatch::on_cycle(const MachineCycle& cycle) {
    switch (cycle.kind) {
    case MachineCycle::fetch: break;
    case MachineCycle::read: check(Condition::read, cycle.address); break;
    case MachineCycle::write: check(Condition::write, cycle.address); break;
    case MachineCycle::in: check(Condition::in, cycle.address >> 8); break;
    case MachineCycle::out: check(Condition::out, cycle.address >> 8); break;
    case MachineCycle::acknowledge: check(Condition::interrupt); break;
    }
}

void ConditionWatch::on_video(const VideoStep& step) {
    check(Condition::beam, step.beam.line, step.beam.us);
    if (step.has_mismatch) check(Condition::mismatch);
}

}  // namespace tribeam
