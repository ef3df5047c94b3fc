#pragma once

#include <array>
#include <filesystem>
#include <optional>

#include "debug/profiler.hpp"
#include "debug/wave/waveform.hpp"
#include "session/input.hpp"

namespace tribeam {

// As typed, since some need the program's symbols.
struct DebugOptions {
    std::vector<std::string> symbol_files;
    std::vector<std::string> listings;
    std::vector<std::string> breakpoints;
    bool ignores_stored_breakpoints = false;  // those of a snapshot or a symbol file
    std::optional<std::array<int, 2>> why;
    std::optional<std::filesystem::path> profile;
    std::optional<std::filesystem::path> wave;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> trigger;
    std::optional<int> history_lines;
};

// The input's own, with those of --symbols and --listing. Throws InputError.
SymbolTable all_symbols(const Input& input, const DebugOptions& options);

// The waveform and the profiler, if they are asked for. Everything here throws InputError.
class Instruments {
public:
    Instruments(const DebugOptions& options, Machine& machine, const SymbolTable& symbols);

    [[nodiscard]] bool wave_has_closed() const { return waveform_ && waveform_->has_closed(); }
    void finish(const std::string& program, std::optional<Microseconds> stop);

private:
    const DebugOptions& options_;
    std::unique_ptr<Waveform> waveform_;
    std::optional<Profiler> profiler_;
};

}  // namespace tribeam
