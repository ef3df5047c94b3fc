#include "viewer/panels/video_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "rtl_driver/rtl_backdoor.hpp"
#include "viewer/prompts.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

constexpr int rows_a_column = 8;

void draw_inks(Controls& controls, const GateArrayState& gate_array) {
    const float width = 3 * letter_width();
    for (int pen = 0; pen <= GateArrayState::border; ++pen) {
        const bool is_border = pen == GateArrayState::border;
        if (pen > 0) flow(is_border ? 2 * width : width);
        ImGui::BeginGroup();
        show_coloured(is_border ? "Border" : std::to_string(pen), pen == gate_array.pen ? highlight : faint);
        show_swatch(host_colour(rgb_of(gate_array.inks[pen])), {is_border ? 2 * width : width, 13});
        ImGui::EndGroup();
        if (is_item_picked()) controls.prompt = ink_prompt(controls, pen);
    }
}

struct VideoRow {
    std::string name;
    std::string value;
    const char* meaning;
    std::optional<int> crtc_register{};
};

std::vector<VideoRow> video_rows(const VideoState& video) {
    constexpr std::array meanings{"last character", "width shown",  "HSYNC at",     "sync lengths",
                                  "last row",       "adjust lines", "rows shown",   "VSYNC at",
                                  "interlace",      "last line",    "cursor start", "cursor end",
                                  "start, high",    "start, low",   "cursor, high", "cursor, low"};
    const auto& [crtc, gate_array] = video;
    const auto number = [](int value) { return std::to_string(value); };
    const auto level = [](bool is_on) { return is_on ? "on" : "off"; };
    std::vector<VideoRow> rows{
        {"C0", number(crtc.c0), "character"},
        {"C4", number(crtc.c4), "row"},
        {"C9", number(crtc.c9), "line of row"},
        {"C5", number(crtc.c5), "adjust line"},
        {"C3l", number(crtc.c3l), "of HSYNC"},
        {"C3h", number(crtc.c3h), "line of VSYNC"},
        {"VMA", fmt::format("&{:04X}", crtc.pins.ma), "address"},
        {"VMA'", fmt::format("&{:04X}", crtc.ma_row), "row's address"},
    };
    for (int index = 0; index < std::ssize(meanings); ++index) {
        const bool is_bits = index == 3 || index == 8 || index >= 12;
        rows.push_back({fmt::format("R{}", index),
                        is_bits ? fmt::format("&{:02X}", crtc.r[index]) : number(crtc.r[index]),
                        meanings[index], index});
    }
    rows.insert(rows.end(), {{"R52", number(gate_array.interrupt_lines), "lines counted"},
                             {"INT", level(gate_array.interrupt), "interrupt"},
                             {"Mode", number(gate_array.mode), "in effect"},
                             {"Next", number(gate_array.rmr & 3), "mode written"},
                             {"HSYNC", level(crtc.pins.hsync), ""},
                             {"VSYNC", level(crtc.pins.vsync), ""},
                             {"DISP", level(crtc.pins.de != 0), "not border"},
                             {"Byte", fmt::format("&{:04X}", video_address(crtc.pins.ma, crtc.pins.ra)),
                              "next fetched"}});
    return rows;
}

void draw_video_rows(Controls& controls, const VideoState& video) {
    const std::vector<VideoRow> rows = video_rows(video);
    for (std::size_t first = 0; first < rows.size(); first += rows_a_column) {
        if (first > 0) flow(25 * letter_width());
        ImGui::BeginGroup();
        for (const VideoRow& row : std::span{rows}.subspan(first, rows_a_column)) {
            const std::string text = fmt::format("{:<5}{:>5}", row.name, row.value);
            if (!row.crtc_register) {
                show_text(text);
            } else if (show_value(text, row.crtc_register == video.crtc.index ? highlight : plain)) {
                controls.prompt = crtc_prompt(controls, *row.crtc_register);
            }
            add_text(fmt::format(" {:<14}", row.meaning), faint);
        }
        ImGui::EndGroup();
    }
}

void draw_flip_flops(const Machine& machine) {
    // The RTL's other flip-flops hold values that do not matter at times, and may then differ.
    static const std::vector<std::string> shown{
        "c0_q",           "c4_q",       "c9_q",        "ma_q",        "ra_q",    "ma_row_q",
        "de_q",           "in_hsync_q", "active_q",    "in_adjust_q", "index_q", "r0_q",
        "r1_q",           "r2_q",       "r3_q",        "r4_q",        "r5_q",    "r6_q",
        "r7_q",           "skew_q",     "interlace_q", "r9_q",        "r12_q",   "r13_q",
        "mode_written_q", "mode_q",     "pen_q",       "lines_q",     "count_q", "request_q"};
    const Registers model = registers_for(machine.video());
    const std::vector<RtlSignal> rtl = machine.rtl_signals();
    show_coloured(fmt::format("{:<44}{:>7}{:>7}", "", "model", "RTL"), faint);
    for (const std::string& name : shown) {
        const auto& [path, value] = *std::ranges::find_if(
            model, [&](const auto& entry) { return entry.first.ends_with("." + name); });
        const auto twin = std::ranges::find(rtl, path, &RtlSignal::path);
        const std::string row = fmt::format("{:<44}{:>7}{:>7}", path.substr(path.find('.') + 1), value,
                                            twin == rtl.end() ? "-" : std::to_string(twin->value()));
        const bool differs = twin != rtl.end() && std::cmp_not_equal(twin->value(), value);
        show_coloured(row, differs ? alarm_colour : plain);
    }
}

}  // namespace

void draw_video(Controls& controls) {
    const VideoState video = controls.machine().video();
    ImGui::Checkbox("The RTL's names", &controls.layout.shows_rtl_names);
    add_text(fmt::format("   CRTC type {}. Click an ink or a register to change it.",
                         static_cast<int>(video.crtc.type)),
             faint);
    draw_inks(controls, video.gate_array);
    ImGui::Separator();
    if (controls.layout.shows_rtl_names) return draw_flip_flops(controls.machine());
    draw_video_rows(controls, video);
}

}  // namespace tribeam
