#include "debug/conditions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "base/assembler_text.hpp"
#include "base/input_error.hpp"
#include "base/letter_case.hpp"
#include "chips/monitor.hpp"

namespace tribeam {
namespace {

// The CRTC's index has five bits.
constexpr int last_crtc_register = 31;
constexpr std::string_view beam_limits = "with a line up to 351 and a microsecond up to 67";

std::optional<Beam> beam_of(const std::string& text) {
    std::array<std::int64_t, 3> parts{};
    const std::array<std::int64_t, 3> limits{INT64_MAX, Monitor::longest_field,
                                             Monitor::raster_width / ticks_per_character};
    std::istringstream words{text + ':'};
    std::size_t count = 0;
    for (std::string word; std::getline(words, word, ':'); ++count) {
        const std::optional<std::int64_t> number = parse_integer(without_blanks(word));
        if (count == parts.size() || !number || *number < 0 || *number >= limits[count]) return std::nullopt;
        parts[count] = *number;
    }
    return Beam{parts[0], static_cast<int>(parts[1]), static_cast<int>(parts[2])};
}

// Where the word "if" starts, or else the end.
std::size_t place_of_if(const std::string& text) {
    const std::string padded = " " + in_lower_case(text) + " ";
    for (std::size_t at = 0; (at = padded.find("if", at + 1)) != std::string::npos;) {
        if (std::isspace(static_cast<unsigned char>(padded[at - 1])) != 0 &&
            !is_name_character(padded[at + 2]))
            return at - 1;
    }
    return text.size();
}

// Reads the part of a condition that comes before any "if".
class WhenReader {
public:
    WhenReader(const std::string& place, const std::string& text, const SymbolTable& symbols)
        : place_{place}, symbols_{symbols}, condition_{text} {}

    Condition read(const std::string& when) && {
        static const std::map<std::string, Condition::Kind> kinds{{"pc", Condition::pc},
                                                                  {"read", Condition::read},
                                                                  {"write", Condition::write},
                                                                  {"in", Condition::in},
                                                                  {"out", Condition::out},
                                                                  {"crtc", Condition::crtc},
                                                                  {"beam", Condition::beam},
                                                                  {"interrupt", Condition::interrupt},
                                                                  {"visible-write", Condition::visible_write},
                                                                  {"mismatch", Condition::mismatch}};
        const std::size_t colon = when.find(':');
        const std::string head{without_blanks(when.substr(0, colon))};
        const std::string operand{colon == std::string::npos ? "" : without_blanks(when.substr(colon + 1))};
        const auto named = kinds.find(in_lower_case(head));
        // Many programs have a label "Interrupt" or "crtc". "interrupt" is always the event.
        const bool is_label = symbols_.value_of(when) && (!kinds.contains(when) || when == "crtc");
        if (named != kinds.end() && !is_label) {
            condition_.kind = named->second;
            read_operand(head, operand);
        } else if (colon != std::string::npos && !symbols_.source().empty()) {
            read_source_line(head, operand);
        } else if (colon != std::string::npos) {
            fail_with_forms(fmt::format("{} is no kind of condition, and there is no --listing", head));
        } else {
            read_range(when);
            if (const auto line = symbols_.source().place_of_label(when)) keep_to(*line);
        }
        return std::move(condition_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError{place_,
                         cleaned_line(fmt::format("'{}': {}", condition_.text.substr(0, 200), cause))};
    }

    [[noreturn]] void fail_with_forms(const std::string& cause) const {
        fail(fmt::format("{}{} Give {}", cause, cause.ends_with('?') ? "" : ".", condition_forms));
    }

    void read_operand(const std::string& head, const std::string& operand) {
        switch (condition_.kind) {
        case Condition::pc:
        case Condition::read:
        case Condition::write: return read_range(operand);
        case Condition::in:
        case Condition::out: return read_port(operand);
        case Condition::crtc: return read_crtc_write(operand);
        case Condition::beam: return read_beam(operand);
        default:
            if (!operand.empty()) fail_with_forms(head + " takes no value");
        }
    }

    // A number or a symbol, or a sum of them such as "table+4".
    [[nodiscard]] int address_in(std::string_view text) const {
        const std::size_t plus = text.rfind('+');
        const std::string word{without_blanks(text.substr(plus + 1))};
        const std::optional<std::uint16_t> value = symbols_.address_of(word);
        if (word.empty()) fail_with_forms("an address is missing");
        if (!value && is_symbol_name(word))
            fail_with_forms(fmt::format("there is no symbol {}{}", word, symbols_.suggestion_for(word)));
        if (!value) fail_with_forms(fmt::format("{} is not a number from 0 to &FFFF", word));
        const int sum = *value + (plus == std::string_view::npos ? 0 : address_in(text.substr(0, plus)));
        if (sum > 0xffff) fail("the sum is past &FFFF");
        return sum;
    }

    void read_range(const std::string& text) {
        const std::size_t dash = symbols_.value_of(text) ? std::string::npos : text.find('-');
        condition_.value = address_in(text.substr(0, dash));
        if (dash == std::string::npos) return;
        condition_.last = address_in(text.substr(dash + 1));
        if (condition_.last < condition_.value) fail("the range ends before it starts");
    }

    // A CPC tells its ports apart by their high bytes.
    void read_port(const std::string& text) {
        if (text.empty()) return;
        const int port = address_in(text);
        condition_.value = port > 0xff ? port >> 8 : port;
    }

    // "12", "R12" or "12=&30".
    void read_crtc_write(const std::string& text) {
        if (text.empty()) return;
        const std::size_t equals = text.find('=');
        const std::string name{without_blanks(text.substr(0, equals))};
        const bool has_letter = name.find_first_of("rR") == 0 && parse_integer(name.substr(1));
        condition_.value = symbols_.address_of(has_letter ? name.substr(1) : name);
        if (!condition_.value || *condition_.value > last_crtc_register)
            fail(fmt::format("a CRTC register is a number from 0 to {}", last_crtc_register));
        if (equals == std::string::npos) return;
        const std::size_t value_start = std::min(text.find_first_not_of('=', equals), text.size());
        condition_.data = symbols_.address_of(without_blanks(text.substr(value_start)));
        if (!condition_.data || *condition_.data > 0xff) fail("the value is a number from 0 to 255");
    }

    void read_beam(const std::string& text) {
        const std::optional<Beam> at = beam_of("0:" + text);
        if (!at) fail(fmt::format("give beam:LINE[:US], {}", beam_limits));
        condition_.value = at->line;
        condition_.us = at->us;
    }

    void read_source_line(const std::string& file, const std::string& number) {
        const std::optional<std::int64_t> line = parse_integer(number);
        if (!line) fail_with_forms(fmt::format("{} is no kind of condition", file));
        const std::optional<SourcePlace> code = symbols_.source().code_from(file, *line);
        if (!code) fail(fmt::format("the listing has no code for {} from line {} on", file, *line));
        const std::span<const SourceMap::Run> runs = symbols_.source().runs_of(*code);
        condition_.value = runs.front().address;
        for (const SourceMap::Run& run : runs.subspan(1)) condition_.others.push_back(run.address);
        keep_to(*code);
    }

    void keep_to(const SourcePlace& line) {
        condition_.is_paged_in = [&source = symbols_.source(), line](std::uint16_t address, Memory& memory) {
            return source.may_be_at(line, address, memory);
        };
    }

    const std::string& place_;
    const SymbolTable& symbols_;
    Condition condition_;
};

}  // namespace

Beam parse_beam(const std::string& place, const std::string& text) {
    if (const std::optional<Beam> beam = beam_of(text)) return *beam;
    throw InputError{place, fmt::format("'{}' is not FIELD[:LINE[:US]], {}", text, beam_limits)};
}

Condition parse_condition(const std::string& place, const std::string& text, const SymbolTable& symbols) {
    if (text.size() > longest_condition)
        throw InputError{place, fmt::format("a condition is at most {} characters", longest_condition)};
    const std::size_t split = place_of_if(text);
    const bool has_test = split < text.size();
    const std::string when{without_blanks(std::string_view{text}.substr(0, split))};
    // "if ..." alone is tried before every instruction.
    Condition condition =
        when.empty() && has_test ? Condition{text} : WhenReader{place, text, symbols}.read(when);
    if (has_test) condition.test = std::make_shared<Expression>(place, text, symbols, split + 2);
    return condition;
}

}  // namespace tribeam
