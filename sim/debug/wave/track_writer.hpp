#pragma once

#include <optional>

#include "debug/wave/signal_track.hpp"
#include "debug/wave/variables.hpp"

namespace tribeam {

// Which part of a run goes into the file, as far as that is known yet.
struct WaveWindow {
    Instant settled{};   // nothing before this will be set any more
    Instant earliest{};  // that it may open
    std::optional<Instant> opens{};
    Instant closes = Instant::max();

    [[nodiscard]] Instant end_so_far() const { return std::min(settled, closes); }
    [[nodiscard]] bool has_opened() const { return opens && *opens < end_so_far(); }
};

// What the simulation has done since the last batch. Each byte of it must travel between two cores' caches,
// which is slow, so it is kept small.
struct WaveBatch {
    using Offset = std::chrono::duration<std::uint32_t, Instant::period>;  // from `start`

    struct Setting {
        // Added to the signal's number if the value is a TickMask, with a level for each tick of a
        // microsecond.
        static constexpr std::uint32_t by_ticks = 1U << 31;

        Offset time;
        std::uint32_t signal;
        std::uint32_t value;
    };
    struct WordChange {
        Offset time;
        std::uint32_t word;
        std::uint64_t bits;
    };

    Instant start{};
    std::vector<Setting> settings;
    std::optional<WordFields> new_fields;  // for the words from this batch on
    std::vector<WordChange> words;
    std::vector<std::string> new_texts;
    WaveWindow window;
};

// The half of a Timeline that runs on the second thread. It sorts batches into a track for each signal, and
// writes what is settled and inside the window.
class TrackWriter {
public:
    // The variables are the last of the signals.
    TrackWriter(std::unique_ptr<WaveFile> file, std::vector<SignalTrack> tracks, std::size_t first_variable,
                int grain_bits);

    // Leaves the batch empty.
    void take(WaveBatch& batch);
    void close(Instant end) { file_->close(end); }

private:
    void sort_into_tracks(WaveBatch& batch);
    void write_until(Instant end);

    std::unique_ptr<WaveFile> file_;
    std::vector<SignalTrack> tracks_;
    WordFields fields_;
    std::size_t first_variable_;
    int grain_bits_;
    std::vector<std::string> texts_;
    std::optional<Instant> written_;  // up to then, once the window has opened
};

}  // namespace tribeam
