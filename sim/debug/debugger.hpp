#pragma once

#include "debug/conditions.hpp"
#include "debug/frame_recorder.hpp"
#include "debug/history.hpp"
#include "debug/pixel_story.hpp"

namespace tribeam {

// Runs a machine in steps, stops it at breakpoints, and explains its pixels.
class Debugger {
public:
    enum class Step : std::uint8_t { instruction, line, field, frame };

    struct Setup {
        const SymbolTable& symbols;
        const FrameRecorder& recorder;
        SceneReader scene{};
        std::vector<Keyboard*> keyboards{};
        // Called as each field ends. False ends the run.
        std::function<bool()> after_field = [] { return true; };
        // Takes over running the machine: for one instruction, or else to the field's end at the most.
        std::function<void(bool one_instruction)> drive{};
        bool may_step_back = true;
    };

    Debugger(Machine& machine, Setup setup);

    // To the first instruction of the next line, field or frame, unless a breakpoint comes first: that is
    // returned.
    std::optional<Condition> step(Step step);
    // Throws InputError, with the reason.
    void step_back();

    [[nodiscard]] std::optional<PixelStory> story_in_display(int x, int y);
    [[nodiscard]] std::optional<PixelStory> story_in_raster(int raster_x, int line);

    [[nodiscard]] std::vector<Condition>& breakpoints() { return watch_.conditions; }
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] Machine& machine() { return machine_; }
    [[nodiscard]] const SymbolTable& symbols() const { return setup_.symbols; }
    [[nodiscard]] const FieldTrace& trace() const { return trace_; }
    [[nodiscard]] const History& history() const { return history_; }

private:
    std::optional<PixelStory> story(const std::optional<ShownPixel>& pixel);

    Machine& machine_;
    Setup setup_;
    History history_;
    FieldTrace trace_;
    WriteLog writes_;
    ConditionWatch watch_;
    bool has_ended_ = false;
};

}  // namespace tribeam
