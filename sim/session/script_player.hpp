#pragma once

#include "script/ssm.hpp"
#include "session/drive_bay.hpp"
#include "session/refitter.hpp"
#include "session/script_files.hpp"

namespace tribeam {

// Runs a machine as a script says, and answers its program's SSM codes.
// A step is taken at the first instruction boundary at or after its time.
class ScriptPlayer final : public Keyboard, public Observer {
public:
    // Throws InputError for a script that would fail.
    ScriptPlayer(const csl::Script& script, const RunOptions& options, Input& input, Machine& machine,
                 DriveBay& drive_bay);

    // One instruction, or else as far as the next step or the field's end.
    void run(bool one_instruction);
    std::uint8_t scan(int line) override { return keys_.read(line); }

    // The last step is over.
    [[nodiscard]] bool has_finished() const { return last_field_.has_value(); }
    // And so is its field.
    [[nodiscard]] bool has_ended() const { return last_field_ && machine_.fields() >= *last_field_; }
    [[nodiscard]] const std::optional<InputError>& refusal() const { return refusal_; }
    // Of the step that was begun last.
    [[nodiscard]] csl::Place place() const;
    [[nodiscard]] ScriptLog log() const;

private:
    void on_spare_opcode(std::uint16_t address, std::uint8_t opcode, Microseconds time) override;
    void on_port_cycle(const PortCycle& cycle) override;
    void note_event(csl::Event event, Microseconds time);
    void follow_wait(Microseconds now);

    void act(bool may_refit);
    void take_due_steps(bool may_refit);
    void move_keys();
    [[nodiscard]] Microseconds due() const { return std::max(clock_, earliest_); }

    void take(const csl::Refit& refit);
    void take(const csl::InsertDisc& disc);
    void take(const csl::InsertTape& tape) { drive_bay_.insert_tape(tape.file); }
    void take(csl::TapeKey key);
    void take(const csl::Type& type) { strokes_ = type.strokes; }
    void take(const csl::Wait& wait) { clock_ += wait.time; }
    void take(const csl::WaitFor& wait);
    void take(const csl::Naming& naming) { files_.use(naming); }
    void take(const csl::SaveScreenshot& screenshot) { files_.take_screenshot(screenshot.file); }
    void take(const csl::SaveSnapshot& snapshot) { files_.take_snapshot(snapshot.file); }

    const csl::Script& script_;
    const RunOptions& options_;
    const Input& input_;
    Machine& machine_;
    DriveBay& drive_bay_;
    Refitter refitter_;
    ScriptFiles files_;
    ssm::Decoder decoder_;

    std::vector<Microseconds> begun_;  // when each step so far was
    Microseconds clock_{};             // the script's own, so that late steps do not add up
    Microseconds earliest_{};          // that the machine can pause after an event
    std::span<const csl::Stroke> strokes_;
    KeyMatrix keys_;
    bool are_keys_down_ = false;
    std::optional<csl::WaitFor> awaited_;
    Microseconds idle_since_{};
    bool motor_ = false;
    bool vsync_ = false;
    std::int64_t first_whole_field_ = 1;
    std::optional<std::int64_t> last_field_;
    std::optional<InputError> refusal_;
};

}  // namespace tribeam
