#pragma once

#include <unordered_map>

#include "chips/video_signal.hpp"
#include "debug/wave/relay.hpp"
#include "debug/wave/track_writer.hpp"

namespace tribeam {

// Takes changes a little out of order, as the Z80 and the video each come to them. It passes those inside a
// window on to a file, and keeps enough of those before it to open the window in the past.
//
//   the simulation's thread             |  the writer's thread
//   set, sample_variables --> WaveBatch --> Relay --> TrackWriter --> Stretch --> WaveFile
//
// The file depends only on the calls made here, and never on which thread is faster. A failure to write it
// throws InputError from a later call.
class Timeline {
public:
    // Times are rounded down to the grain, which is a power of two.
    Timeline(Instant start, Instant grain);

    // First come the signals that are set, of up to 32 bits. Then come the variables, and then the file.
    std::uint32_t add(const std::string& path, int bits = 1, std::uint32_t value = 0);
    void add_variables(const std::string& scope, std::span<const RtlSignal> variables);
    void create_file(const std::filesystem::path& path);

    // The value of a signal that is text.
    std::uint32_t text(const std::string& text);

    // The value holds from then on, whatever was set before.
    [[gnu::always_inline]] void set(Instant time, std::uint32_t signal, std::uint32_t value) {
        Latest& latest = latest_[signal];
        if (value == latest.value && time >= latest.time) return;
        latest = {time, value};
        record(time, signal, value);
    }
    // The same for each tick of a microsecond, for a signal of one bit.
    [[gnu::always_inline]] void set_ticks(Microseconds time, std::uint32_t signal, TickMask levels) {
        if (levels == 0 || levels == every_tick) return set(time, signal, levels & 1);
        latest_[signal] = {time + Ticks{ticks_per_character - 1}, has_last_tick(levels) ? 1U : 0U};
        record(time, signal + WaveBatch::Setting::by_ticks, levels);
    }

    void sample_variables(Instant time);
    // The same variables, in another copy of the same RTL.
    void move_variables(std::span<const RtlSignal> variables);

    // Nothing earlier than this will be set any more.
    void settle(Instant time);
    void keep_history(Instant length) { history_length_ = length; }
    void open_at(Instant time) { window_.opens = std::max(time, window_.earliest); }
    void close_at(Instant time) { window_.closes = time; }
    // False if the window never opened, and there is no file.
    bool finish(Instant end);

    [[nodiscard]] std::optional<Instant> opens() const { return window_.opens; }
    [[nodiscard]] bool has_closed() const { return window_.settled >= window_.closes; }
    [[nodiscard]] const WaveSignals& signals() const { return signals_; }

private:
    struct Latest {
        Instant time;
        std::uint32_t value;
    };

    [[nodiscard]] Instant on_grain(Instant time) const {
        return Instant{std::max(time, window_.settled).count() & -grain_.count()};
    }
    [[nodiscard]] WaveBatch::Offset offset_of(Instant time) const { return on_grain(time) - batch_.start; }
    void record(Instant time, std::uint32_t signal, std::uint32_t value);
    void pass_batch();

    Instant grain_;
    WaveWindow window_;
    Instant history_length_{};
    WaveSignals signals_;
    std::unordered_map<std::string, std::uint32_t> text_numbers_;
    std::vector<Latest> latest_;
    std::vector<SignalTrack> first_tracks_;  // until there is a writer
    WordWatch words_;
    WaveBatch batch_;
    std::unique_ptr<TrackWriter> writer_;
    std::unique_ptr<Relay<WaveBatch>> relay_;  // after the writer, so that its thread ends first
};

}  // namespace tribeam
