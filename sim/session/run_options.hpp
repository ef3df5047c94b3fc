#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "board/machine_options.hpp"
#include "session/input.hpp"
#include "session/instruments.hpp"
#include "session/outputs.hpp"

namespace tribeam {

struct WindowOptions {
    bool is_muted = false;
    bool loads_in_real_time = false;  // otherwise it runs unthrottled while a disc or tape loads
};

// All that `run`, `basic`, `volumes` and `slideshow` can be told.
struct RunOptions {
    InputOptions input;
    MachineOptions machine;
    std::optional<std::filesystem::path> core;
    std::optional<std::filesystem::path> files;
    std::optional<std::string> keys;
    std::optional<std::filesystem::path> script;
    bool headless = false;
    bool watch = false;
    WindowOptions window;
    std::optional<std::int64_t> fields;
    std::optional<std::int64_t> frames;
    OutputOptions outputs;
    DebugOptions debug;
    std::vector<std::string> arguments;  // as typed, to show how to repeat the run

    [[nodiscard]] bool has_end() const { return fields || frames || (script && headless); }
};

}  // namespace tribeam
