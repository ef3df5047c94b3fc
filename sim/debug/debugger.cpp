#include "debug/debugger.hpp"

#include "base/input_error.hpp"

namespace tribeam {
namespace {

constexpr Microseconds longest_field = Monitor::longest_field * Microseconds{68};
constexpr int most_fields_a_frame = 250;

}  // namespace

Debugger::Debugger(Machine& machine, Setup setup)
    : machine_{machine},
      setup_{std::move(setup)},
      history_{machine, setup_.keyboards},
      trace_{machine},
      writes_{machine, setup_.scene, (setup_.may_step_back ? History::fields_kept + 3 : 2) * longest_field} {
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
    for (bool arrived = false; !arrived && !watch_.hit && !has_ended_;) {
        const std::int64_t field = machine_.fields();
        const bool one_instruction = step < Step::field || !watch_.conditions.empty();
        if (setup_.drive) {
            setup_.drive(one_instruction);
        } else if (one_instruction) {
            machine_.run_instruction();
        } else {
            machine_.run_field();
        }
        watch_.check_pc(machine_.cpu());
        const bool field_ended = machine_.fields() != field;
        if (field_ended) history_.note_field();
        has_ended_ = machine_.mismatch() || (field_ended && !setup_.after_field());
        arrived = is_there(field_ended);
    }
    return watch_.hit;
}

void Debugger::step_back() {
    if (!setup_.may_step_back)
        throw InputError{"step back",
                         "not under a script, nor while a report, pages, a recording, a waveform or a "
                         "profile is being made"};
    if (!history_.step_back()) throw InputError{"step back", "no earlier field is kept"};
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
    return story_of(*pixel, writes_, machine_.memory(), setup_.symbols);
}

}  // namespace tribeam
