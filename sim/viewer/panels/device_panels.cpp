#include "viewer/panels/device_panels.hpp"

#include <fmt/core.h>

#include <cmath>

#include "chips/disc/fdc.hpp"
#include "viewer/media_changes.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

class SignalValues {
public:
    explicit SignalValues(Machine& machine) { machine.list_signals(signals_, machine.moment().time); }

    int operator[](std::string_view name) const {
        return static_cast<int>(std::ranges::find(signals_, name, &ChipSignal::name)->value);
    }

private:
    ChipSignals signals_;
};

// The names of the bits that are set, from bit 7 down.
std::string bits_set(int value, const std::array<std::string_view, 8>& names) {
    std::string text = fmt::format("&{:02X}", value);
    for (int n = 0; n < 8; ++n) {
        if ((value << n & 0x80) != 0 && !names[n].empty()) text += fmt::format(" {}", names[n]);
    }
    return text;
}

const char* title_of(upd765::Command command) {
    using enum upd765::Command;
    switch (command) {
    case read_track: return "Read a Track";
    case specify: return "Specify";
    case sense_drive_status: return "Sense Drive Status";
    case write_data: return "Write Data";
    case read_data: return "Read Data";
    case recalibrate: return "Recalibrate";
    case sense_interrupt_status: return "Sense Interrupt Status";
    case write_deleted_data: return "Write Deleted Data";
    case read_id: return "Read ID";
    case read_deleted_data: return "Read Deleted Data";
    case format_track: return "Format a Track";
    case seek: return "Seek";
    case scan_equal: return "Scan Equal";
    case scan_low_or_equal: return "Scan Low or Equal";
    case scan_high_or_equal: return "Scan High or Equal";
    default: return "none";
    }
}

std::string id_text(const SectorId& id) {
    return fmt::format("C {:02X}  H {:02X}  R {:02X}  N {:02X}", id.c, id.h, id.r, id.n);
}

void draw_controller(const FdcState& fdc) {
    const bool is_idle = fdc.stage == FdcState::Stage::command && fdc.bytes_done == 0;
    const char* phase = upd765::is_executing(fdc)              ? "execution phase"
                        : fdc.stage == FdcState::Stage::result ? "result phase"
                        : is_idle                              ? "over"
                                                               : "command phase";
    show_text(fmt::format(
        "Command  {}: {}\nID       {}\nMSR      {}\nST1      {}\nST2      {}",
        title_of(upd765::command_of(fdc.command[0])), phase, id_text(fdc.id),
        bits_set(upd765::main_status(fdc), {"RQM", "DIO", "EXM", "CB", "D3B", "D2B", "D1B", "D0B"}),
        bits_set(fdc.st1, {"EN", "", "DE", "OR", "", "ND", "NW", "MA"}),
        bits_set(fdc.st2, {"", "CM", "DD", "WC", "SH", "SN", "BC", "MD"})));
}

// The sector that has last come under the head is highlighted.
void draw_track(const DriveState& drive, int side) {
    const Track& track = drive.track(side);
    if (track.sectors.empty()) show_text("  unformatted");
    const auto passed = std::ranges::count_if(track.sectors, [&](const Sector& sector) {
        return drive.time_to(track, sector.position) <= drive.since_index;
    });
    for (int n = 0; n < std::ssize(track.sectors); ++n) {
        const Sector& sector = track.sectors[n];
        show_coloured(
            fmt::format("  {}{}{}{}{}{}", id_text(sector.id), sector.is_deleted ? "  deleted" : "",
                        sector.has_id_error ? "  bad ID" : "", sector.has_data_error ? "  bad data" : "",
                        sector.lacks_data_mark ? "  no data" : "", sector.readings() > 1 ? "  weak" : ""),
            n + 1 == passed ? highlight : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    }
}

void draw_discs(Controls& controls) {
    const DriveBay& bay = controls.session->drive_bay();
    if (!bay.has_drives()) return show_text("This machine has no disc interface.");
    const DiscSystemState& discs = controls.machine().discs().state();
    draw_controller(discs.fdc);
    for (const int number : {0, 1}) {
        const DriveState& drive = discs.drives[number];
        ImGui::Separator();
        show_text(
            fmt::format("Drive {}  {}", drive_letter(number), drive.disc ? bay.disc_name(number) : "empty"));
        if (!drive.disc) continue;
        const int side = (discs.fdc.command[upd765::at::unit] & upd765::hd) != 0 ? 1 : 0;
        show_text(fmt::format("Cylinder {}, {}{}{}", drive.cylinder, discs.motor ? "turning" : "stopped",
                              drive.is_write_protected() ? ", write-protected" : "",
                              bay.is_unsaved(number) ? ", changed" : ""));
        ImGui::SameLine();
        if (ImGui::SmallButton(fmt::format("save##{}", number).c_str()))
            controls.attempt([&] { save_disc(controls, number); });
        draw_track(drive, side);
    }
}

// The chip's clock is 1 MHz, and a period of 0 acts as 1 (AY-3-8910 Data Manual, 3.1 to 3.5).
double hertz(int period, int divider) {
    return 1e6 / divider / std::max(period, 1);
}

std::string note_name(double frequency) {
    constexpr std::array names{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};
    constexpr int a4 = 4 * 12 + 9;
    const long note = a4 + std::lround(12 * std::log2(frequency / 440));
    return note < 0 ? "" : fmt::format("{}{}", names[note % 12], note / 12);
}

void draw_sound(const SignalValues& values) {
    constexpr int loudest = 15;
    constexpr int follows_envelope = 0x10;
    const int disabled = values["psg.enable"];
    show_text("   period        Hz  note  mixer       amplitude");
    for (int channel = 0; channel < 3; ++channel) {
        const char letter = static_cast<char>('a' + channel);
        const int period = values[fmt::format("psg.tone_period_{}", letter)];
        const int amplitude = values[fmt::format("psg.amplitude_{}", letter)];
        const bool is_enveloped = (amplitude & follows_envelope) != 0;
        const int level = is_enveloped ? values["psg.envelope"] : amplitude;
        show_text(fmt::format("{:c}  {:>6}  {:>8.1f}  {:<4}  {:<4} {:<5} ", 'A' + channel, period,
                              hertz(period, 16), note_name(hertz(period, 16)),
                              (disabled >> channel & 1) == 0 ? "tone" : "",
                              (disabled >> channel & 8) == 0 ? "noise" : ""));
        ImGui::SameLine();
        ImGui::ProgressBar(static_cast<float>(level) / loudest, {-1, ImGui::GetTextLineHeight()},
                           fmt::format("{}{}", level, is_enveloped ? " envelope" : "").c_str());
    }
    constexpr std::array shapes{R"(\\\\)", R"(\___)", R"(\/\/)", R"(\""")",
                                R"(////)", R"(/""")", R"(/\/\)", R"(/___)"};
    const int shape = values["psg.envelope_shape"];
    const int noise = values["psg.noise_period"];
    const int envelope = values["psg.envelope_period"];
    show_text(fmt::format(
        "\nNoise     period {}, {:.0f} Hz\nEnvelope  period {}, {:.2f} Hz, shape {} {}\nSelected  R{}", noise,
        hertz(noise, 16), envelope, hertz(envelope, 256), shape,
        shapes[shape >= 8   ? shape - 8
               : shape >= 4 ? 7
                            : 1],
        values["psg.index"]));
}

void draw_ppi(const SignalValues& values) {
    constexpr std::array functions{"idle", "read", "write", "select"};
    const int control = values["ppi.control"];
    const int port_c = values["ppi.port_c"];
    const auto direction = [&](int bit) { return (control >> bit & 1) != 0 ? "in " : "out"; };
    show_text(fmt::format("Control  &{:02X}  group A in mode {}, group B in mode {}", control,
                          std::min(control >> 5 & 3, 2), control >> 2 & 1));
    show_text(fmt::format("A   {}  &{:02X}  the sound chip's bus", direction(4), values["ppi.port_a"]));
    show_text(
        fmt::format("B   {}  {}, as last read", direction(1),
                    bits_set(values["ppi.port_b"], {"TAPE", "BUSY", "/EXP", "50HZ", "", "", "", "VSYNC"})));
    show_text(fmt::format("C4-7 {} &{:X}   sound chip: {}; tape motor {}", direction(3), port_c >> 4,
                          functions[port_c >> 6], (port_c & 0x10) != 0 ? "on" : "off"));
    show_text(fmt::format("C0-3 {} &{:X}   keyboard line {}", direction(0), port_c & 15, port_c & 15));
}

std::string minutes_and_seconds(Microseconds time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void draw_tape(Controls& controls) {
    const TapeState& deck = controls.machine().tape_deck().state();
    if (!deck.tape) return show_text("The tape deck is empty.");
    const Microseconds length = std::max(deck.tape->length(), Microseconds{1});
    show_text(fmt::format("{} tape, motor {}", deck.tape->format, deck.motor ? "on" : "off"));
    ImGui::ProgressBar(
        static_cast<float>(deck.position.count()) / static_cast<float>(length.count()), {-1, 0},
        fmt::format("{} of {}", minutes_and_seconds(deck.position), minutes_and_seconds(length)).c_str());
    if (ImGui::Button("Rewind")) rewind_tape(controls);
}

}  // namespace

void draw_device_panels(Controls& controls) {
    if (!ImGui::BeginTabBar("devices")) return;
    show_tab("Disc", [&] { draw_discs(controls); });
    show_tab("Sound", [&] { draw_sound(SignalValues{controls.machine()}); });
    show_tab("PPI", [&] { draw_ppi(SignalValues{controls.machine()}); });
    show_tab("Tape", [&] { draw_tape(controls); });
    ImGui::EndTabBar();
}

}  // namespace tribeam
