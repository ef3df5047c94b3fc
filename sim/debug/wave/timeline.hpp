#pragma once

#include <map>
#include <optional>

#include "debug/wave/wave_file.hpp"

namespace tribeam {

// Takes changes a little out of order, as the Z80 and the video each come to them. It passes those inside a
// window on to a file, and keeps enough of those before it to open the window in the past.
class Timeline {
public:
    explicit Timeline(HalfTicks start) : done_{start}, oldest_{start} {}

    // All signals come before the file.
    std::uint32_t add(const std::string& path, int bits = 1, std::uint64_t value = 0);
    void create_file(const std::filesystem::path& path);
    std::uint64_t text(const std::string& text);

    void set(HalfTicks time, std::uint32_t signal, std::uint64_t value) {
        buckets_[std::max(time, done_).count() % buckets_.size()].push_back({signal, value});
    }

    // Nothing earlier than this will be set any more.
    void settle(HalfTicks time);
    void keep_history(HalfTicks length) { history_length_ = length; }
    void open_at(HalfTicks time) { opens_ = std::max(time, oldest_); }
    void close_at(HalfTicks time) { closes_ = time; }
    // False if the window never opened, and there is no file.
    bool finish(HalfTicks end);

    [[nodiscard]] std::optional<HalfTicks> opens() const { return opens_; }
    [[nodiscard]] bool has_closed() const { return done_ >= closes_; }
    [[nodiscard]] const WaveSignals& signals() const { return signals_; }

private:
    struct Past {
        HalfTicks time;
        Change change;
        std::uint64_t value_before;
    };

    void open();

    WaveSignals signals_;
    std::map<std::string, std::uint64_t> text_numbers_{{"", 0}};
    std::unique_ptr<WaveFile> file_;
    std::vector<std::uint64_t> values_;
    std::array<std::vector<Change>, 32 * 128> buckets_;  // far longer than an instruction
    std::deque<Past> history_;
    HalfTicks history_length_{};
    HalfTicks done_;
    HalfTicks oldest_;  // that the history reaches back to
    std::optional<HalfTicks> opens_;
    HalfTicks closes_ = HalfTicks::max();
    bool is_open_ = false;
};

}  // namespace tribeam
