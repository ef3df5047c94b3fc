#include "viewer/panels/picture_panel.hpp"

#include <fmt/core.h>

#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

Prompt::Choice way_back(Controls& controls, const std::string& label, Microseconds time) {
    return {label, [&controls, time] {
                controls.go_back([time](Debugger& debugger) { return debugger.go_back_to(time); });
            }};
}

void draw_legend(Debugger& debugger, const Look& look) {
    const auto draw_entry = [](HostColour colour, const std::string& text) {
        show_swatch(colour);
        add_text(" " + text, plain);
    };
    for (const MarkColour& event : event_colours) {
        if (look.events) draw_entry(event.colour, event.name);
    }
    if (!look.routines) return;
    std::map<std::uint16_t, int> times;
    for (const FieldTrace::Line& line : debugger.trace().finished()) {
        for (const FieldTrace::Cell& cell : line) ++times[routine_shown(debugger.symbols(), cell.pc)];
    }
    for (const auto& [routine, time] : times) {
        draw_entry(routine_colour(routine),
                   fmt::format("{:>6} us  &{:04X} {}", time, routine, debugger.symbols().name_at(routine)));
    }
}

}  // namespace

void enquire(Controls& controls, int raster_x, int line) {
    controls.enquiry.reset();
    const std::optional<PixelStory> story = controls.debugger().story_in_raster(raster_x, line);
    if (!story) return;
    Enquiry& enquiry = controls.enquiry.emplace(Enquiry{raster_x, line, describe(*story)});
    if (story->writer) enquiry.ways_back.push_back(way_back(controls, "the write", story->writer->time));
    const auto offer = [&](const char* label, const PixelStory::Setting& setting) {
        if (setting.writer) enquiry.ways_back.push_back(way_back(controls, label, setting.writer->time));
    };
    offer("the ink", story->ink);
    if (story->pixel.is_border()) return;
    offer("the mode", story->mode);
    offer("R12", story->r12);
    offer("R13", story->r13);
}

void draw_enquiry(Controls& controls) {
    show_text(controls.enquiry->story);
    if (controls.enquiry->ways_back.empty()) return;
    show_coloured("Go back to", faint);
    for (const Prompt::Choice& way : controls.enquiry->ways_back) {
        ImGui::SameLine();
        if (ImGui::SmallButton(way.label.c_str())) controls.attempt(way.act);
    }
}

void draw_picture_panel(Controls& controls) {
    if (controls.enquiry) {
        draw_enquiry(controls);
    } else {
        show_wrapped("Click on the picture to see why it looks so. Right-click to run to a place on it.",
                     faint);
    }
    draw_legend(controls.debugger(), controls.look);
}

}  // namespace tribeam
