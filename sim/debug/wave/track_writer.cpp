#include "debug/wave/track_writer.hpp"

#include <bit>

#include "chips/video_signal.hpp"

namespace tribeam {

TrackWriter::TrackWriter(std::unique_ptr<WaveFile> file, std::vector<SignalTrack> tracks,
                         std::size_t first_variable, int grain_bits)
    : file_{std::move(file)},
      tracks_{std::move(tracks)},
      first_variable_{first_variable},
      grain_bits_{grain_bits} {}

[[gnu::flatten]] void TrackWriter::sort_into_tracks(WaveBatch& batch) {
    constexpr std::uint32_t by_ticks = WaveBatch::Setting::by_ticks;
    const Instant start = batch.start;
    SignalTrack* const tracks = tracks_.data();
    for (const auto [time, signal, value] : batch.settings) {
        if (signal < by_ticks) {
            tracks[signal].set(start + time, value);
            continue;
        }
        for (unsigned edges = static_cast<TickMask>(value ^ value << 1) | 1; edges != 0; edges &= edges - 1) {
            const int tick = std::countr_zero(edges);
            tracks[signal - by_ticks].set(start + time + Ticks{tick}, value >> tick & 1);
        }
    }

    if (batch.new_fields) fields_ = *std::exchange(batch.new_fields, {});
    SignalTrack* const variables = tracks + first_variable_;
    for (const WaveBatch::WordChange& change : batch.words) {
        const Instant time = start + change.time;
        fields_.split(change.word, change.bits, [&](std::uint32_t variable, std::uint64_t value) {
            variables[variable].set(time, value);
        });
    }
}

void TrackWriter::take(WaveBatch& batch) {
    sort_into_tracks(batch);
    std::ranges::move(batch.new_texts, std::back_inserter(texts_));
    batch.settings.clear();
    batch.words.clear();
    batch.new_texts.clear();

    const WaveWindow& window = batch.window;
    if (window.has_opened() && !written_) {
        written_ = window.opens;
        for (SignalTrack& track : tracks_) track.start_at(*written_);
    }
    if (written_) write_until(window.end_so_far());
    // The rest is of no use, except as the history of a trigger to come.
    const bool may_yet_open = !written_ && window.settled < window.closes;
    for (SignalTrack& track : tracks_) track.take_until(may_yet_open ? window.earliest : window.settled);
}

void TrackWriter::write_until(Instant end) {
    // A file needs memory for each grain of a stretch, so a long history goes in pieces.
    const Instant longest{std::int64_t{1} << 15 << grain_bits_};
    while (*written_ < end) {
        Stretch stretch{{*written_, std::min(end, *written_ + longest), grain_bits_}, {}, texts_};
        for (SignalTrack& track : tracks_) stretch.changes.push_back(track.take_until(stretch.end));
        file_->write(stretch);
        written_ = stretch.end;
    }
}

}  // namespace tribeam
