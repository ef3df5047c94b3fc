#include "debug/source_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/letter_case.hpp"
#include "chips/memory.hpp"

namespace tribeam {
namespace {

// More than a CPC has banks and ROMs in use.
constexpr std::size_t most_spans_at_an_address = 64;

// That the Z80 now sees this span at an address. Its first byte counts most, and then its bank.
int likelihood_of(const SourceMap::Span& span, std::uint16_t address, Memory& memory) {
    const int slot = address / block_size;
    const bool is_in_memory = memory.peek(span.address) == span.first_byte;
    // Code in RAM may have changed itself.
    if (memory.rom_enabled_in(slot) && !is_in_memory) return 0;
    return 1 + (is_in_memory ? 2 : 0) + (span.bank == memory.block_in(slot) ? 1 : 0);
}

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
    for (const auto& [name, address] : std::exchange(labels_to_place_, {})) {
        if (address == span.address) labels_.emplace(name, span.place);
    }
    std::vector<Run>& runs = runs_[span.place];
    if (runs.empty() || runs.back().address + runs.back().size != span.address)
        runs.push_back({span.address});
    runs.back().size += span.size;
}

void SourceMap::add_label(const std::string& name, std::uint16_t address) {
    labels_to_place_.emplace(in_lower_case(name), address);
}

std::optional<SourcePlace> SourceMap::place_of(std::uint16_t address, Memory& memory) const {
    if (empty() || spans_at_[address].empty()) return std::nullopt;
    const auto likelihood = [&](int number) { return likelihood_of(spans_[number], address, memory); };
    const int best = std::ranges::max(spans_at_[address], {}, likelihood);
    return likelihood(best) > 0 ? std::optional{spans_[best].place} : std::nullopt;
}

bool SourceMap::may_be_at(const SourcePlace& place, std::uint16_t address, Memory& memory) const {
    int own = -1;
    int best = 1;
    for (const int number : spans_at_.at(address)) {
        const int likelihood = likelihood_of(spans_[number], address, memory);
        if (spans_[number].place == place) own = std::max(own, likelihood);
        best = std::max(best, likelihood);
    }
    return own == best || own < 0;
}

std::optional<SourcePlace> SourceMap::place_of_label(const std::string& name) const {
    const auto found = labels_.find(in_lower_case(name));
    return found == labels_.end() ? std::nullopt : std::optional{found->second};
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
