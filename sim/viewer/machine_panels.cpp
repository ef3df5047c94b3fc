#include "viewer/machine_panels.hpp"

#include <fmt/core.h>

#include <utility>

#include "chips/pixels.hpp"
#include "debug/disassembler.hpp"
#include "rtl_driver/rtl_backdoor.hpp"
#include "viewer/device_panels.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

const ImVec4 alarm{1, 0.35F, 0.35F, 1};

void show_swatch(HostColour colour) {
    ImGui::ColorButton("##swatch",
                       ImColor{static_cast<int>(colour >> 16), static_cast<int>(colour >> 8 & 0xff),
                               static_cast<int>(colour & 0xff)},
                       ImGuiColorEditFlags_NoTooltip, {13, 13});
    ImGui::SameLine();
}

void draw_registers(const Z80State& cpu) {
    std::string flags = "SZYHXPNC";
    for (int bit = 0; bit < 8; ++bit) {
        if ((cpu.f << bit & 0x80) == 0) flags[bit] = '-';
    }
    show_text(fmt::format(
        "AF  {:04X}  BC  {:04X}  DE  {:04X}  HL  {:04X}  {}\n"
        "AF' {:04X}  BC' {:04X}  DE' {:04X}  HL' {:04X}  IM {} {}\n"
        "IX  {:04X}  IY  {:04X}  SP  {:04X}  PC  {:04X}  IR {:04X} {}",
        cpu.af(), cpu.bc(), cpu.de(), cpu.hl(), flags, cpu.af_alt, cpu.bc_alt, cpu.de_alt, cpu.hl_alt, cpu.im,
        cpu.iff1 ? "EI" : "DI", cpu.ix, cpu.iy, cpu.sp, cpu.pc, cpu.ir(), cpu.halted ? "halted" : ""));
}

void draw_video(Machine& machine) {
    // The RTL's other flip-flops hold values that do not matter at times, and may then differ.
    static const std::vector<std::string> shown{
        "c0_q",           "c4_q",       "c9_q",        "ma_q",        "ra_q",    "ma_row_q",
        "de_q",           "in_hsync_q", "active_q",    "in_adjust_q", "index_q", "r0_q",
        "r1_q",           "r2_q",       "r3_q",        "r4_q",        "r5_q",    "r6_q",
        "r7_q",           "skew_q",     "interlace_q", "r9_q",        "r12_q",   "r13_q",
        "mode_written_q", "mode_q",     "pen_q",       "lines_q",     "count_q", "request_q"};
    const VideoState video = machine.video();
    const Registers model = registers_for(video);
    const std::vector<RtlSignal> rtl = machine.rtl_signals();
    for (const std::uint8_t ink : video.gate_array.inks) show_swatch(host_colour(rgb_of(ink)));
    show_text("inks");
    show_text(fmt::format("{:<44}{:>7}{:>7}", fmt::format("CRTC type {}", static_cast<int>(video.crtc.type)),
                          "model", "RTL"));
    for (const std::string& name : shown) {
        const auto& [path, value] = *std::ranges::find_if(
            model, [&](const auto& entry) { return entry.first.ends_with("." + name); });
        const auto twin = std::ranges::find(rtl, path, &RtlSignal::path);
        const std::string row = fmt::format("{:<44}{:>7}{:>7}", path.substr(path.find('.') + 1), value,
                                            twin == rtl.end() ? "-" : std::to_string(twin->value()));
        const bool differs = twin != rtl.end() && std::cmp_not_equal(twin->value(), value);
        show_coloured(row, differs ? alarm : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    }
}

void draw_legend(Debugger& debugger, const Look& look) {
    for (const MarkColour& event : event_colours) {
        if (!look.events) break;
        show_swatch(event.colour);
        show_text(event.name);
    }
    if (!look.routines) return;
    std::map<std::uint16_t, int> times;
    for (const FieldTrace::Line& line : debugger.trace().finished()) {
        for (const FieldTrace::Cell& cell : line) ++times[routine_shown(debugger.symbols(), cell.pc)];
    }
    for (const auto& [routine, time] : times) {
        show_swatch(routine_colour(routine));
        show_text(fmt::format("{:>6} us  &{:04X} {}", time, routine, debugger.symbols().name_at(routine)));
    }
}

// As the CRTC's registers and the present mode and inks would show it.
HostImage page_image(Machine& machine, int page) {
    const auto [crtc, gate_array] = machine.video();
    const int columns = 2 * std::clamp<int>(crtc.r[1], 1, 64);
    const int row_lines = std::min(crtc.r[9] + 1, 8);
    HostImage image{{8 * columns, std::clamp(crtc.r[6] * row_lines, 1, Picture::height)}};
    const Bytes& ram = machine.memory().state().ram;
    auto out = image.pixels.begin();
    for (int y = 0; y < image.size.height; ++y) {
        for (int column = 0; column < columns; ++column) {
            const int byte =
                ram[page * block_size + y % row_lines * 2048 + (y / row_lines * columns + column) % 2048];
            for (int tick = 0; tick < 8; ++tick) {
                *out++ = host_colour(rgb_of(gate_array.inks[first_pen(
                    gate_array.mode, byte << tick / ticks_per_pixel[gate_array.mode])]));
            }
        }
    }
    return image;
}

bool ask(const char* hint, std::span<char> text) {
    ImGui::SetNextItemWidth(-1);
    return ImGui::InputTextWithHint(fmt::format("##{}", hint).c_str(), hint, text.data(), text.size(),
                                    ImGuiInputTextFlags_EnterReturnsTrue);
}

}  // namespace

void MachinePanels::draw(Controls& controls) {
    Debugger& debugger = controls.debugger();
    const Look& look = controls.look;
    draw_registers(debugger.machine().cpu());
    if (!ImGui::BeginTabBar("panels")) return;
    show_tab("Code", [&] { draw_code(debugger); });
    show_tab("Memory", [&] { draw_memory(debugger); });
    show_tab("Video", [&] { draw_video(debugger.machine()); });
    show_tab("Pages", [&] { draw_pages(debugger.machine()); });
    show_tab("Breakpoints", [&] { draw_breakpoints(debugger); });
    show_tab("Devices", [&] { draw_device_panels(controls); });
    if (look.events || look.routines) show_tab("Overlays", [&] { draw_legend(debugger, look); });
    ImGui::EndTabBar();
}

void MachinePanels::draw_code(Debugger& debugger) {
    constexpr int rows = 48;
    constexpr int rows_before_scrolling = 10;
    ask("address or symbol; PC if empty. A click sets a breakpoint", code_address_);
    const SymbolTable& symbols = debugger.symbols();
    const std::uint16_t pc = debugger.machine().cpu().pc;
    const auto at = [&](std::uint16_t address) {
        return disassemble(instruction_bytes(debugger.machine().memory(), address), address, symbols);
    };

    // Code cannot be read backwards, so the listing stays put for as long as PC is near its top.
    std::uint16_t address = listing_start_;
    for (int row = 0; row < rows_before_scrolling && address != pc; ++row) address += at(address).length;
    if (address != pc) listing_start_ = pc;

    std::vector<Condition>& breakpoints = debugger.breakpoints();
    address = symbols.address_of(code_address_.data()).value_or(listing_start_);
    for (int row = 0; row < rows; ++row) {
        const std::string label = row == 0 ? symbols.routine_name(address) : symbols.name_at(address);
        if (!label.empty()) show_coloured(label + ":", highlight);
        const auto is_here = [&](const Condition& other) {
            return other.kind == Condition::pc && other.value == address;
        };
        const Instruction instruction = at(address);
        ImGui::PushID(row);
        if (ImGui::Selectable("", address == pc) && std::erase_if(breakpoints, is_here) == 0) {
            breakpoints.push_back({fmt::format("&{:04X}", address), Condition::pc, address});
        }
        ImGui::PopID();
        ImGui::SameLine();
        show_text(fmt::format("{} {:04X}  {}", std::ranges::any_of(breakpoints, is_here) ? '*' : ' ', address,
                              instruction.text));
        address += instruction.length;
    }
}

void MachinePanels::draw_memory(Debugger& debugger) {
    constexpr int rows = 64;
    constexpr int row_bytes = 16;
    ask("address or symbol; HL if empty", memory_address_);
    std::uint16_t address =
        debugger.symbols().address_of(memory_address_.data()).value_or(debugger.machine().cpu().hl());
    for (int row = 0; row < rows; ++row) {
        std::string line = fmt::format("{:04X} ", address);
        for (int n = 0; n < row_bytes; ++n)
            line += fmt::format("{:{}}{:02X}", "", n % 4 == 0 ? 2 : 1,
                                debugger.machine().memory().peek(address++));
        show_text(line);
    }
}

void MachinePanels::draw_pages(Machine& machine) {
    constexpr std::array names{"&0000", "&4000", "&8000", "&C000"};
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (int side = 0; side < 2; ++side) {
        int& page = page_numbers_[side];
        const HostImage image = page_image(machine, page);
        ImGui::PushID(side);
        ImGui::BeginGroup();
        ImGui::SetNextItemWidth(width / 2);
        ImGui::Combo(machine.video().crtc.pins.ma >> 12 == page ? "on show###page" : "hidden###page", &page,
                     names.data(), names.size());
        ImGui::Image(pages_[side].load(window_, image),
                     {width, width * 2 * image.size.height / image.size.width}, {0, 0}, {1, 1}, {1, 1, 1, 1},
                     {0.4F, 0.4F, 0.4F, 1});
        ImGui::EndGroup();
        ImGui::PopID();
        ImGui::SameLine();
    }
}

void MachinePanels::draw_breakpoints(Debugger& debugger) {
    std::vector<Condition>& breakpoints = debugger.breakpoints();
    if (ask("a new breakpoint", new_breakpoint_)) {
        try {
            complaint_.clear();
            breakpoints.push_back(parse_condition("breakpoint", new_breakpoint_.data(), debugger.symbols()));
            new_breakpoint_ = {};
        } catch (const InputError& error) {
            complaint_ = error.what();
        }
    }
    ImGui::PushTextWrapPos();
    show_coloured(complaint_.empty() ? std::string{condition_forms} : complaint_,
                  complaint_.empty() ? ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled) : alarm);
    ImGui::PopTextWrapPos();
    int row = 0;
    std::erase_if(breakpoints, [&](const Condition& breakpoint) {
        const bool removed = ImGui::SmallButton(fmt::format("remove##{}", row++).c_str());
        ImGui::SameLine();
        show_text(breakpoint.text);
        return removed;
    });
}

}  // namespace tribeam
