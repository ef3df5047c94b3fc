#pragma once

#include <bit>
#include <map>
#include <optional>

#include "debug/wave/wave_file.hpp"

namespace tribeam {

// Takes changes a little out of order, as the Z80 and the video each come to them. It passes those inside a
// window on to a file, and keeps enough of those before it to open the window in the past.
class Timeline {
public:
    // Times are rounded down to the grain, which is a power of two.
    Timeline(Instant start, Instant grain)
        : grain_bits_{std::countr_zero(static_cast<std::uint64_t>(grain.count()))},
          buckets_(reach / grain),
          done_{start},
          oldest_{start} {}

    // All signals come before the file.
    std::uint32_t add(const std::string& path, int bits = 1, std::uint64_t value = 0);
    void create_file(const std::filesystem::path& path);
    std::uint64_t text(const std::string& text);

    void set(Instant time, std::uint32_t signal, std::uint64_t value) {
        bucket_at(std::max(time, done_)).push_back({signal, value});
    }

    // Nothing earlier than this will be set any more.
    void settle(Instant time);
    void keep_history(Instant length) { history_length_ = length; }
    void open_at(Instant time) { opens_ = std::max(time, oldest_); }
    void close_at(Instant time) { closes_ = time; }
    // False if the window never opened, and there is no file.
    bool finish(Instant end);

    [[nodiscard]] std::optional<Instant> opens() const { return opens_; }
    [[nodiscard]] bool has_closed() const { return done_ >= closes_; }
    [[nodiscard]] const WaveSignals& signals() const { return signals_; }

private:
    struct Past {
        Instant time;
        Change change;
        std::uint64_t value_before;
    };

    // Far longer than an instruction.
    static constexpr Microseconds reach{128};

    void open();
    std::vector<Change>& bucket_at(Instant time) {
        return buckets_[(time % Instant{reach}).count() >> grain_bits_];
    }

    WaveSignals signals_;
    std::map<std::string, std::uint64_t> text_numbers_{{"", 0}};
    std::unique_ptr<WaveFile> file_;
    std::vector<std::uint64_t> values_;
    int grain_bits_;
    std::vector<std::vector<Change>> buckets_;
    std::deque<Past> history_;
    Instant history_length_{};
    Instant done_;
    Instant oldest_;  // that the history reaches back to
    std::optional<Instant> opens_;
    Instant closes_ = Instant::max();
    bool is_open_ = false;
};

}  // namespace tribeam
