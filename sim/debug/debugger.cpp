#include "debug/debugger.hpp"

#include <fmt/core.h>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

constexpr Microseconds longest_field = Monitor::longest_field * Microseconds{68};
constexpr int most_fields_a_frame = 250;

}  // namespace

Debugger::Debugger(Machine& machine, Setup setup)
    : machine_{machine},
      setup_{std::move(setup)},
      trail_{machine},
      history_{machine, trail_, setup_.keyboards},
      trace_{machine},
      writes_{machine, setup_.scene, (setup_.may_step_back ? History::fields_kept + 3 : 2) * longest_field},
      watch_{machine} {
    machine.trace(watch_);
}

std::optional<Condition> Debugger::step(Step step) {
    const Beam start = machine_.beam();
    const std::size_t frames = setup_.recorder.frames().size();
    const auto is_there = [&](bool field_ended) {
        if (step == Step::instruction) return machine_.cpu().between_instructions();
        if (step == Step::line) return machine_.beam().line != start.line;
        return field_ended && (step == Step::field || !setup_.recorder.has_symbols() ||
                               setup_.recorder.frames().size() != frames ||
                               machine_.fields() > start.field + most_fields_a_frame);
    };
    watch_.hit.reset();
    watch_.check_pc(machine_.cpu());
    for (bool arrived = false; !arrived && !watch_.hit && !has_ended_;) {
        const std::int64_t field = machine_.fields();
        const bool one_instruction = step < Step::field || !watch_.conditions.empty() || goal_;
        if (setup_.drive) {
            setup_.drive(one_instruction);
        } else if (one_instruction) {
            machine_.run_instruction();
        } else {
            machine_.run_field();
        }
        trail_.settle();
        watch_.check_pc(machine_.cpu());
        const bool field_ended = machine_.fields() != field;
        if (field_ended) history_.note_field();
        has_ended_ = machine_.mismatch() || (field_ended && !setup_.after_field());
        const bool ends_goal = goal_ && (watch_.hit || goal_());
        if (ends_goal) goal_ = nullptr;
        arrived = ends_goal || is_there(field_ended);
    }
    return watch_.hit;
}

void Debugger::check_may_go_back(const std::string& action) const {
    if (setup_.may_step_back) return;
    throw InputError{action,
                     "not under a script, nor while a report, pages, a recording, a waveform or a "
                     "profile is being made"};
}

int Debugger::go_back(std::optional<Microseconds> time) {
    check_may_go_back("step back");
    if (!time || !history_.reaches(*time)) throw InputError{"step back", "no earlier field is kept"};
    goal_ = nullptr;
    return history_.go_back(*time);
}

int Debugger::step_back() {
    return go_back(history_.last_field_start());
}

int Debugger::step_back_an_instruction() {
    return go_back(trail_.state().last_instruction);
}

// Only running through that time tells when its instruction began.
int Debugger::go_back_to(Microseconds time) {
    const int edits_undone = go_back(std::min(time, machine_.cpu_time() - Microseconds{1}));
    const bool began_then = machine_.cpu_time() == time && machine_.cpu().between_instructions();
    return edits_undone + (began_then ? 0 : step_back_an_instruction());
}

int Debugger::go_back_to_write(std::uint32_t address) {
    check_may_go_back("step back");
    const std::optional<Microseconds> time = writes_.time_of_last_store(address);
    if (time && history_.reaches(*time)) return go_back_to(*time);
    throw InputError{"step back", fmt::format("the Z80 has not written that byte in the last {} fields",
                                              History::fields_kept)};
}

// What is being recorded could not be made again from the command line.
void Debugger::edit(const std::function<void(MachineState&)>& change) {
    check_may_go_back("edit");
    MachineState state = machine_.state();
    change(state);
    machine_.amend(state);
    note_edit();
}

std::optional<PixelStory> Debugger::story_in_display(int x, int y) {
    return story(pixel_in_display(trace_.finished(), x, y));
}

std::optional<PixelStory> Debugger::story_in_raster(int raster_x, int line) {
    const std::optional<ShownPixel> fresh = pixel_in_raster(trace_.scanning(), raster_x, line);
    return story(fresh ? fresh : pixel_in_raster(trace_.finished(), raster_x, line));
}

std::optional<PixelStory> Debugger::story(const std::optional<ShownPixel>& pixel) {
    if (!pixel) return std::nullopt;
    return story_of(*pixel, trace_, writes_, machine_.memory(), setup_.symbols);
}

}  // namespace tribeam
