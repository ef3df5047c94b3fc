#pragma once

#include "debug/wave/wave_file.hpp"

namespace tribeam {

// A GTKWave save file for the waveform beside it, with the marker at `focus`.
std::string gtkwave_layout(const std::filesystem::path& waveform, const WaveSignals& signals, Instant start,
                           Instant focus);

}  // namespace tribeam
