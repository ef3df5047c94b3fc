#pragma once

#include <filesystem>
#include <optional>

#include "audio/wav_recorder.hpp"
#include "board/machine.hpp"
#include "debug/frame_recorder.hpp"
#include "debug/pixel_story.hpp"
#include "session/core_report.hpp"
#include "session/instruments.hpp"
#include "session/stop.hpp"

namespace tribeam {

struct OutputOptions {
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> pages;
    std::optional<std::filesystem::path> report;
    std::optional<std::filesystem::path> save_disc;
    std::optional<std::filesystem::path> audio;
    std::optional<std::filesystem::path> differences;  // a folder
};

// What a script has done, for the report.
struct ScriptLog {
    struct Step {
        std::string place;
        std::string instruction;
        Microseconds time;
    };

    bool has_finished = false;
    std::vector<Step> steps{};
    std::vector<std::string> files{};
};

// What only some runs have, at their end.
struct RunEnding {
    std::optional<PixelStory> why;
    std::optional<ScriptLog> script;
    std::optional<BreakpointStop> stop;
};

// Throws InputError if one output would replace another, or an input.
void check_names_differ(const OutputOptions& outputs, const DebugOptions& debug,
                        const std::vector<std::filesystem::path>& inputs);

// The files that a run leaves behind. Everything here throws InputError.
class Outputs final : public Observer {
public:
    // Refuses at once what could not be written at the end.
    Outputs(OutputOptions options, Engine engine, Machine& machine, const FrameRecorder& recorder);

    void check_length(Microseconds run) const;

    void after_field();
    // The ROMs go into a snapshot.
    void after_run(const RunEnding& ending, const Roms& roms);
    // After the run.
    [[nodiscard]] const CoreReport& core_report() const { return core_report_; }

private:
    void on_sound(std::span<const StereoLevel> samples) override;
    void write_sound();
    [[nodiscard]] std::filesystem::path next_page() const;
    [[nodiscard]] std::string report(CrtcType crtc, const RunEnding& ending, Microseconds length) const;

    OutputOptions options_;
    Engine engine_;
    Machine& machine_;
    const FrameRecorder& recorder_;
    std::optional<WavRecorder> wav_;
    std::vector<StereoLevel> unwritten_sound_;
    CoreReport core_report_;
    std::size_t frames_shown_ = 0;
    std::int64_t unlocked_fields_ = 0;
};

}  // namespace tribeam
