#include "debug/wave/timeline.hpp"

#include <bit>

#include "base/files.hpp"
#include "base/input_error.hpp"

namespace tribeam {
namespace {

// Enough that waking the writer costs little, and small enough to stay in the processor's cache.
constexpr std::size_t batch_entries = 1 << 15;
// Well within what an offset can hold.
constexpr std::chrono::seconds longest_batch{1};

}  // namespace

Timeline::Timeline(Instant start, Instant grain)
    : grain_{grain}, window_{.settled = start, .earliest = start} {
    batch_.start = start;
    text("");
}

std::uint32_t Timeline::add(const std::string& path, int bits, std::uint32_t value) {
    signals_.all.push_back({"tribeam." + path, bits});
    first_tracks_.emplace_back(value);
    latest_.push_back({Instant::min(), value});
    return latest_.size() - 1;
}

void Timeline::add_variables(const std::string& scope, std::span<const RtlSignal> variables) {
    for (const RtlSignal& variable : variables) {
        signals_.all.push_back({"tribeam." + scope + variable.path, variable.bits});
        first_tracks_.emplace_back(variable.value());
    }
    move_variables(variables);
}

void Timeline::create_file(const std::filesystem::path& path) {
    const std::string extension = lower_case_extension(path);
    if (extension != ".fst" && extension != ".vcd")
        throw InputError{path.string(), "a waveform is a .fst or a .vcd"};
    writer_ = std::make_unique<TrackWriter>(
        extension == ".fst" ? make_fst_file(path, signals_) : make_vcd_file(path, signals_),
        std::move(first_tracks_), latest_.size(), std::countr_zero<std::uint64_t>(grain_.count()));
    relay_ =
        std::make_unique<Relay<WaveBatch>>([&writer = *writer_](WaveBatch& batch) { writer.take(batch); });
}

std::uint32_t Timeline::text(const std::string& text) {
    const auto [entry, is_new] = text_numbers_.try_emplace(text, text_numbers_.size());
    if (is_new) batch_.new_texts.push_back(text);
    return entry->second;
}

// Member by member: a whole one would be built on the stack, and its copy would stall.
[[gnu::noinline]] void Timeline::record(Instant time, std::uint32_t signal, std::uint32_t value) {
    WaveBatch::Setting& setting = batch_.settings.emplace_back();
    setting.time = offset_of(time);
    setting.signal = signal;
    setting.value = value;
}

void Timeline::sample_variables(Instant time) {
    words_.find_changes(
        [&words = batch_.words, offset = offset_of(time)](std::uint32_t word, std::uint64_t bits) {
            WaveBatch::WordChange& change = words.emplace_back();
            change.time = offset;
            change.word = word;
            change.bits = bits;
        });
}

void Timeline::move_variables(std::span<const RtlSignal> variables) {
    if (relay_) pass_batch();
    words_ = WordWatch{variables};
    batch_.new_fields.emplace(variables);
}

void Timeline::settle(Instant time) {
    window_.settled = on_grain(time);
    if (!window_.opens) window_.earliest = std::max(window_.earliest, window_.settled - history_length_);
    if (batch_.settings.size() + batch_.words.size() >= batch_entries ||
        window_.settled - batch_.start >= longest_batch)
        pass_batch();
}

void Timeline::pass_batch() {
    batch_.window = window_;
    relay_->pass(batch_);
    batch_.start = window_.settled;
}

bool Timeline::finish(Instant end) {
    settle(end);
    pass_batch();
    relay_->drain();
    if (window_.has_opened()) writer_->close(window_.end_so_far());
    return window_.has_opened();
}

}  // namespace tribeam
