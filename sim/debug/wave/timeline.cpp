#include "debug/wave/timeline.hpp"

#include <utility>

#include "base/files.hpp"
#include "base/input_error.hpp"

namespace tribeam {

std::uint32_t Timeline::add(const std::string& path, int bits, std::uint64_t value) {
    signals_.all.push_back({"tribeam." + path, bits});
    values_.push_back(value);
    return values_.size() - 1;
}

void Timeline::create_file(const std::filesystem::path& path) {
    const std::string extension = lower_case_extension(path);
    if (extension != ".fst" && extension != ".vcd")
        throw InputError{path.string(), "a waveform is a .fst or a .vcd"};
    file_ = extension == ".fst" ? make_fst_file(path, signals_) : make_vcd_file(path, signals_);
}

std::uint64_t Timeline::text(const std::string& text) {
    const auto [entry, is_new] = text_numbers_.try_emplace(text, signals_.texts.size());
    if (is_new) signals_.texts.push_back(text);
    return entry->second;
}

void Timeline::settle(Instant time) {
    for (; done_ < time; done_ += Instant{1 << grain_bits_}) {
        std::vector<Change>& bucket = bucket_at(done_);
        if (done_ < closes_) {
            std::erase_if(bucket, [&](const Change& change) {
                const std::uint64_t before = std::exchange(values_[change.signal], change.value);
                if (!is_open_ && before != change.value) history_.push_back({done_, change, before});
                return before == change.value;
            });
            if (is_open_ && !bucket.empty()) file_->write(done_, bucket);
            if (!is_open_ && opens_ && done_ >= *opens_) open();
        }
        bucket.clear();
    }
    if (opens_) return;
    oldest_ = std::max(oldest_, done_ - history_length_);
    while (!history_.empty() && history_.front().time <= oldest_) history_.pop_front();
}

void Timeline::open() {
    is_open_ = true;
    std::vector<Change> changes;
    for (std::uint32_t signal = 0; signal < values_.size(); ++signal)
        changes.push_back({signal, values_[signal]});
    std::erase_if(history_, [&](const Past& past) { return past.time <= *opens_; });
    for (auto past = history_.rbegin(); past != history_.rend(); ++past)
        changes[past->change.signal].value = past->value_before;

    Instant time = *opens_;
    for (const Past& past : std::exchange(history_, {})) {
        if (past.time != time) file_->write(std::exchange(time, past.time), std::exchange(changes, {}));
        changes.push_back(past.change);
    }
    file_->write(time, changes);
}

bool Timeline::finish(Instant end) {
    settle(end);
    if (is_open_) file_->close(std::min(end, closes_));
    return is_open_;
}

}  // namespace tribeam
