#pragma once

#include "debug/conditions.hpp"
#include "debug/frame_recorder.hpp"
#include "debug/goals.hpp"
#include "debug/history.hpp"
#include "debug/pixel_story.hpp"

namespace tribeam {

// Runs a machine in steps, stops it at breakpoints, takes it back, changes it, and explains its pixels.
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
    // Steps also end at a goal, which is then dropped. So it is at a breakpoint, and by an empty one.
    void aim(Goal goal) { goal_ = std::move(goal); }
    [[nodiscard]] bool has_goal() const { return goal_ != nullptr; }

    // These go back in time, and return how many edits that has undone. They throw InputError, with the
    // reason. To the start of this field or, from there, of the one before.
    int step_back();
    int step_back_an_instruction();
    // To just before the instruction that was under way then.
    int go_back_to(Microseconds time);
    // To just before the instruction that last wrote that byte of physical RAM.
    int go_back_to_write(std::uint32_t address);

    // Changes the models and the RTL alike. Throws InputError, and so may the change.
    void edit(const std::function<void(MachineState&)>& change);
    // For a change that was made through the machine, such as another disc.
    void note_edit() { history_.note_edit(); }

    [[nodiscard]] std::optional<PixelStory> story_in_display(int x, int y);
    [[nodiscard]] std::optional<PixelStory> story_in_raster(int raster_x, int line);

    [[nodiscard]] std::vector<Condition>& breakpoints() { return watch_.conditions; }
    // The instruction that made the last breakpoint true.
    [[nodiscard]] std::uint16_t stopped_by() const { return watch_.hit_by; }
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] Machine& machine() { return machine_; }
    [[nodiscard]] const SymbolTable& symbols() const { return setup_.symbols; }
    [[nodiscard]] const FieldTrace& trace() const { return trace_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const CallTrail& trail() const { return trail_; }

private:
    void check_may_go_back(const std::string& action) const;
    int go_back(std::optional<Microseconds> time);
    std::optional<PixelStory> story(const std::optional<ShownPixel>& pixel);

    Machine& machine_;
    Setup setup_;
    CallTrail trail_;
    History history_;
    FieldTrace trace_;
    WriteLog writes_;
    ConditionWatch watch_;
    Goal goal_;
    bool has_ended_ = false;
};

}  // namespace tribeam
