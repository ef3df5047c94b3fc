#pragma once

#include <filesystem>
#include <optional>

#include "board/machine.hpp"
#include "cli/instruments.hpp"
#include "debug/frame_recorder.hpp"
#include "debug/pixel_story.hpp"

namespace tribeam {

struct OutputOptions {
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> pages;
    std::optional<std::filesystem::path> report;
};

// Throws InputError if one output would replace another, or an input.
void check_names_differ(const OutputOptions& outputs, const DebugOptions& debug,
                        std::vector<std::filesystem::path> inputs);

// The files that a run leaves behind. Everything here throws InputError.
class Outputs {
public:
    // Refuses at once what could not be written at the end.
    Outputs(OutputOptions options, Engine engine, Machine& machine, const FrameRecorder& recorder);

    void after_field();
    void after_run(const std::optional<PixelStory>& why);

private:
    [[nodiscard]] std::filesystem::path next_page() const;
    [[nodiscard]] std::string report(CrtcType crtc, const std::optional<PixelStory>& why) const;

    OutputOptions options_;
    Engine engine_;
    Machine& machine_;
    const FrameRecorder& recorder_;
    std::size_t frames_shown_ = 0;
    std::int64_t unlocked_fields_ = 0;
};

}  // namespace tribeam
