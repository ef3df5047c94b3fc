#include "session/script_player.hpp"

#include <fmt/core.h>

#include "base/console.hpp"
#include "session/script_check.hpp"

namespace tribeam {
namespace {

// The Z80 runs a line ahead of the kernel, so it cannot be stopped sooner.
constexpr Microseconds longest_line{68};
// A program may send codes in a tight loop.
constexpr std::size_t most_unwritten_files = 32;

// VSYNC is looked for after each instruction, which is slow.
constexpr std::chrono::seconds patience_for(csl::Event event) {
    return std::chrono::seconds{event == csl::Event::vsync ? 5 : 300};
}

}  // namespace

ScriptPlayer::ScriptPlayer(const csl::Script& script, const RunOptions& options, Input& input,
                           Machine& machine, DriveBay& drive_bay)
    : script_{script},
      options_{options},
      input_{input},
      machine_{machine},
      drive_bay_{drive_bay},
      refitter_{options.input, input, script, warn},
      files_{options, input, machine} {
    check_script(script, options, input);
    machine.observe(*this);
}

// A refit blacks out the picture, so it waits until the field that has just ended has been dealt with.
void ScriptPlayer::run(bool one_instruction) {
    act(true);
    if (machine_.mismatch()) return;
    if (one_instruction || (awaited_ && awaited_->event == csl::Event::vsync && !refusal_)) {
        machine_.run_instruction();
    } else {
        machine_.run_field(awaited_ || refusal_ || has_finished() ? Microseconds::max() : due());
    }
    act(false);
}

void ScriptPlayer::act(bool may_refit) {
    if (refusal_) return;
    try {
        files_.write();
        take_due_steps(may_refit);
        if (may_refit && !has_ended()) refitter_.before_running();
    } catch (const InputError& error) {
        refusal_ = place().error(error.what());
    }
}

void ScriptPlayer::take_due_steps(bool may_refit) {
    const Microseconds now = machine_.moment().time;
    if (awaited_) follow_wait(now);
    while (!has_finished() && !awaited_ && !refusal_ && now >= due() && !machine_.mismatch()) {
        if (!strokes_.empty()) {
            move_keys();
        } else if (begun_.size() == script_.steps.size()) {
            last_field_ =
                std::max(first_whole_field_, machine_.fields() + (due() > machine_.field_start() ? 1 : 0));
            if (!options_.headless) complain(options_.script->string() + ": the script has ended");
        } else {
            const csl::Action& action = script_.steps[begun_.size()].action;
            if (holds_alternative<csl::Refit>(action) && !may_refit) return;
            begun_.push_back(now);
            std::visit([this](const auto& step) { take(step); }, action);
            files_.write();
        }
    }
}

void ScriptPlayer::move_keys() {
    const csl::Stroke& stroke = strokes_.front();
    are_keys_down_ = !are_keys_down_;
    keys_ = are_keys_down_ ? stroke.keys : KeyMatrix{};
    clock_ += are_keys_down_ ? stroke.down : stroke.then_up;
    if (!are_keys_down_) strokes_ = strokes_.subspan(1);
}

void ScriptPlayer::take(const csl::Refit& refit) {
    const MachineState before = machine_.state();
    MachineState after = before;
    refitter_.apply(refit, after);
    if (after == before && input_.roms == machine_.options().roms) return;
    drive_bay_.before_restart(after);
    machine_.restart(after, input_.roms);
    first_whole_field_ = machine_.fields() + (after.monitor.line == 0 ? 1 : 2);
}

void ScriptPlayer::take(const csl::InsertDisc& disc) {
    drive_bay_.warn_of_loss(disc.drive);
    drive_bay_.insert_disc(disc.drive, disc.file);
}

void ScriptPlayer::take(csl::TapeKey key) {
    if (key != csl::TapeKey::rewind) return machine_.stop_tape(key == csl::TapeKey::stop);
    if (machine_.tape_deck().state().tape) drive_bay_.rewind_tape();
}

void ScriptPlayer::take(const csl::WaitFor& wait) {
    awaited_ = wait;
    idle_since_ = clock_;
    motor_ = machine_.discs().state().motor;
    vsync_ = machine_.video().crtc.pins.vsync;
}

void ScriptPlayer::follow_wait(Microseconds now) {
    if (awaited_->event == csl::Event::vsync) {
        const bool was_on = std::exchange(vsync_, machine_.video().crtc.pins.vsync);
        if (vsync_ && !was_on) {
            clock_ = now;
            return awaited_.reset();
        }
    }
    if (machine_.is_loading()) idle_since_ = now;
    const std::chrono::seconds patience = patience_for(awaited_->event);
    if (options_.headless && !options_.fields && now - idle_since_ > patience) {
        refusal_ = place().error(
            fmt::format("it has not come in {} CPC seconds; --fields lets it wait longer", patience.count()));
    }
}

void ScriptPlayer::note_event(csl::Event event, Microseconds time) {
    if (!awaited_ || awaited_->event != event) return;
    idle_since_ = time;
    if (--awaited_->count > 0) return;
    awaited_.reset();
    clock_ = time;
    earliest_ = time + longest_line;
    machine_.pause_by(earliest_);
}

void ScriptPlayer::on_port_cycle(const PortCycle& cycle) {
    constexpr unsigned motor_port_lines = 0x0580;  // all low, as in &FA7E
    if (!cycle.is_write || (cycle.port & motor_port_lines) != 0) return;
    const bool was_on = std::exchange(motor_, (cycle.data & 1) != 0);
    if (was_on && !motor_) note_event(csl::Event::motor_off, cycle.pulse.served());
}

void ScriptPlayer::on_spare_opcode(std::uint16_t address, std::uint8_t opcode, Microseconds time) {
    if (refusal_) return;
    const csl::Naming& naming = files_.naming();
    if (opcode == ssm::named_screenshot && naming.screenshot) files_.take_screenshot(*naming.screenshot);
    if (opcode == ssm::named_snapshot && naming.snapshot) files_.take_snapshot(*naming.snapshot);
    const std::optional<std::uint16_t> code = decoder_.take(address, opcode);
    if (code == ssm::wake_script) {
        note_event(csl::Event::ssm_0000, time);
    } else if (code) {
        files_.take_ssm_screenshot(*code);
    }
    if (files_.unwritten() >= most_unwritten_files) machine_.pause_by(time + longest_line);
}

csl::Place ScriptPlayer::place() const {
    return begun_.empty() ? csl::Place{options_.script->string(), 1, "start"}
                          : script_.steps[begun_.size() - 1].place;
}

ScriptLog ScriptPlayer::log() const {
    ScriptLog log{has_finished()};
    for (std::size_t n = 0; n < begun_.size(); ++n) {
        const csl::Place& place = script_.steps[n].place;
        log.steps.push_back({place.name(), place.instruction, begun_[n]});
    }
    log.files.assign(files_.written().begin(), files_.written().end());
    return log;
}

}  // namespace tribeam
