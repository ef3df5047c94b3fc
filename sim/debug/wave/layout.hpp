#pragma once

#include "debug/wave/wave_file.hpp"

namespace tribeam {

// A layout is a GTKWave save file, beside its waveform. Users save their own under the same name, so ours is
// replaced only while it is just as we wrote it. These throw InputError.

// Throws what write_layout would, so that a long run can be refused before it starts.
void check_layout_writable(const std::filesystem::path& waveform);
// The marker stands at `focus`. If the user's layout is there, it only warns.
void write_layout(const std::filesystem::path& waveform, const WaveSignals& signals, Instant start,
                  Instant focus);

}  // namespace tribeam
