#include "viewer/panels/source_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "debug/instruction_time.hpp"
#include "debug/listing/statements.hpp"
#include "viewer/panels/code_rows.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

// Each tab goes to the next multiple of eight.
std::string without_tabs(const std::string& text) {
    constexpr std::size_t tab_letters = 8;
    std::string spaced;
    for (const char c : text)
        spaced.append(c == '\t' ? tab_letters - spaced.size() % tab_letters : 1, c == '\t' ? ' ' : c);
    return spaced;
}

// A line that was assembled more than once shows the copy that is running, or else the first.
std::optional<SourceMap::Run> run_to_show(const SourceMap& source, const SourcePlace& place,
                                          std::uint16_t pc) {
    const std::span<const SourceMap::Run> runs = source.runs_of(place);
    const auto running =
        std::ranges::find_if(runs, [pc](const SourceMap::Run& run) { return run.holds(pc); });
    if (runs.empty()) return std::nullopt;
    return running == runs.end() ? runs.front() : *running;
}

void draw_source_line(Controls& controls, const SourcePlace& place) {
    const SymbolTable& symbols = controls.symbols();
    const std::string& text = symbols.source().text_of(place);
    const std::uint16_t pc = instruction_in_hand(controls.machine().cpu());
    const std::optional<SourceMap::Run> run = run_to_show(symbols.source(), place, pc);
    if (run && !is_data_line(text)) {
        const CodeTime sum =
            time_of_code(controls.machine().memory(), run->address, run->address + run->size - 1, symbols);
        begin_code_row(controls, run->address, sum.last_instruction);
        add_text(fmt::format("{:>4} {:04X}", place.line, run->address), faint);
        add_text(fmt::format("{:>6}  ", describe(sum.time)), plain);
    } else {
        show_coloured(fmt::format("{:>8} {:<12}", place.line, run ? fmt::format("{:04X}", run->address) : ""),
                      faint);
    }
    add_text(without_tabs(text), run && run->holds(pc) ? highlight : run ? plain : faint);
}

}  // namespace

void SourcePanel::draw(Controls& controls) {
    const SourceMap& source = controls.symbols().source();
    if (source.empty())
        return show_wrapped("Give --listing FILE to see your own lines here, and to step through them.",
                            faint);
    const std::optional<SourcePlace> now =
        source.place_of(instruction_in_hand(controls.machine().cpu()), controls.machine().memory());
    const bool must_follow = std::exchange(followed_, now) != now && follows_ && now;
    if (must_follow) file_ = now->file;
    choose_file(source);
    ImGui::SameLine();
    if (ImGui::Checkbox("Follow PC", &follows_)) followed_.reset();
    if (!now) add_text("  PC is outside the listing", faint);

    ImGui::BeginChild("lines", {0, -ImGui::GetTextLineHeightWithSpacing()}, false, ImGuiWindowFlags_NoMove);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (must_follow) {
        const float top = (now->line - 1) * row_height;
        const float height = ImGui::GetWindowHeight();
        if (top < ImGui::GetScrollY() || top > ImGui::GetScrollY() + height - 2 * row_height)
            ImGui::SetScrollY(std::max(top - height / 3, 0.0F));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(source.files()[file_].lines.size()), row_height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            draw_source_line(controls, {file_, row + 1});
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    draw_selection_sum(controls);
}

void SourcePanel::choose_file(const SourceMap& source) {
    const std::vector<SourceMap::File>& files = source.files();
    if (file_ >= std::ssize(files)) file_ = 0;
    ImGui::SetNextItemWidth(30 * letter_width());
    if (!ImGui::BeginCombo("##file", files[file_].name.c_str())) return;
    for (int n = 0; n < std::ssize(files); ++n) {
        if (ImGui::Selectable(fmt::format("{}##{}", files[n].name, n).c_str(), n == file_)) file_ = n;
    }
    ImGui::EndCombo();
}

}  // namespace tribeam
