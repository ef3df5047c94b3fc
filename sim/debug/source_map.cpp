#include "debug/source_map.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/letter_case.hpp"
#include "chips/memory.hpp"

namespace tribeam {
namespace {

// More than a CPC has banks and ROMs in use.
constexpr std::size_t most_spans_at_an_address = 64;

}  // namespace

int SourceMap::file_named(const std::string& name) {
    const auto number = static_cast<int>(std::ranges::find(files_, name, &File::name) - files_.begin());
    if (number == std::ssize(files_)) files_.push_back({name});
    return number;
}

void SourceMap::set_text(const SourcePlace& place, std::string text) {
    std::vector<std::string>& lines = files_.at(place.file).lines;
    if (std::ssize(lines) < place.line) lines.resize(place.line);
    lines.at(place.line - 1) = std::move(text);
}

void SourceMap::add(const Span& span) {
    spans_at_.resize(0x10000);
    for (int address = span.address; address < std::min(span.address + span.size, 0x10000); ++address) {
        if (spans_at_[address].size() < most_spans_at_an_address) spans_at_[address].push_back(spans_.size());
    }
    spans_.push_back(span);
    std::vector<Run>& runs = runs_[span.place];
    if (runs.empty() || runs.back().address + runs.back().size != span.address)
        runs.push_back({span.address});
    runs.back().size += span.size;
}

std::optional<SourcePlace> SourceMap::place_of(std::uint16_t address, Memory& memory) const {
    if (empty() || spans_at_[address].empty()) return std::nullopt;
    const int slot = address / block_size;
    const auto is_in_memory = [&](const Span& span) { return memory.peek(span.address) == span.first_byte; };
    const auto likelihood = [&](int number) {
        const Span& span = spans_[number];
        return std::pair{is_in_memory(span), span.bank == memory.block_in(slot)};
    };
    const Span& best = spans_[std::ranges::max(spans_at_[address], {}, likelihood)];
    // Code in RAM may have changed itself.
    if (memory.rom_enabled_in(slot) && !is_in_memory(best)) return std::nullopt;
    return best.place;
}

std::span<const SourceMap::Run> SourceMap::runs_of(const SourcePlace& place) const {
    const auto found = runs_.find(place);
    return found == runs_.end() ? std::span<const Run>{} : found->second;
}

std::optional<SourcePlace> SourceMap::code_from(std::string_view file, std::int64_t line) const {
    const std::string wanted = "/" + in_lower_case(std::string{file});
    auto found = std::ranges::find(files_, file, &File::name);
    if (found == files_.end()) {
        found = std::ranges::find_if(
            files_, [&](const File& one) { return in_lower_case("/" + one.name).ends_with(wanted); });
    }
    const SourcePlace from{static_cast<int>(found - files_.begin()),
                           static_cast<int>(std::clamp<std::int64_t>(line, 0, INT32_MAX))};
    const auto code = runs_.lower_bound(from);
    return code != runs_.end() && code->first.file == from.file ? std::optional{code->first} : std::nullopt;
}

const std::string& SourceMap::text_of(const SourcePlace& place) const {
    static const std::string unknown;
    const std::vector<std::string>& lines = files_.at(place.file).lines;
    return place.line <= std::ssize(lines) ? lines.at(place.line - 1) : unknown;
}

std::string SourceMap::name_of(const SourcePlace& place) const {
    return fmt::format("{}:{}", files_.at(place.file).name, place.line);
}

}  // namespace tribeam
