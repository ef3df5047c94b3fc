#include "board/lockstep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace tribeam {
namespace {

constexpr std::size_t writes_kept = 6;

std::string text(const Beam& beam) {
    return fmt::format("field {}, line {}, us {}", beam.field, beam.line, beam.us);
}

// Causes come before their effects.
auto signals(const VideoOutputs& outputs) {
    std::vector<int> colours;
    for (const Rgb rgb : outputs.signal.pixels)
        colours.push_back(9 * (rgb >> 2 & 3) + 3 * (rgb >> 4) + (rgb & 3));
    using Signal = std::pair<std::string, std::string>;
    return std::array{
        Signal{"hsync", fmt::format("{:d}", outputs.crtc.hsync)},
        Signal{"vsync", fmt::format("{:d}", outputs.crtc.vsync)},
        Signal{"de", fmt::format("{:02b}", outputs.crtc.de)},
        Signal{"ma", fmt::format("&{:04X}", outputs.crtc.ma)},
        Signal{"ra", fmt::format("{}", outputs.crtc.ra)},
        Signal{"interrupt", fmt::format("{:d}", outputs.interrupt)},
        Signal{"sync", fmt::format("{:d}", outputs.signal.sync)},
        Signal{"pixels", fmt::format("{:2}", fmt::join(colours, " "))},
        Signal{"colour pins", fmt::format("{:02X}", fmt::join(outputs.signal.pixels, " "))},
    };
}

}  // namespace

std::string describe(const Mismatch& mismatch) {
    std::string lines =
        fmt::format("lockstep mismatch in {} at {} ({})\n  rtl:   {}\n  model: {}\n", mismatch.signal,
                    text(mismatch.beam), mismatch.counters, mismatch.rtl, mismatch.model);
    if (!mismatch.last_writes.empty()) lines += "last register writes:\n";
    for (const auto& [beam, target, value] : mismatch.last_writes) {
        lines += fmt::format("  {} = &{:02X} at {}\n", target, value, text(beam));
    }
    return lines;
}

void Lockstep::note_write(const Beam& beam, std::uint8_t address, std::uint8_t value, const CrtcState& crtc) {
    const bool to_gate_array = (address & 0xc0) == 0x40 && value < 0xc0;
    const bool to_crtc = (address & 0x43) == 0x01;
    if (!to_gate_array && !to_crtc) return;
    if (writes_.size() == writes_kept) writes_.pop_front();
    writes_.push_back({beam, to_crtc ? fmt::format("CRTC R{}", crtc.index) : "Gate Array", value});
}

void Lockstep::outputs_differ(const Beam& beam, const CrtcState& crtc, const VideoOutputs& rtl,
                              const VideoOutputs& model) {
    if (mismatch_) return;
    const auto of_rtl = signals(rtl);
    const auto of_model = signals(model);
    const auto [in_rtl, in_model] = std::ranges::mismatch(of_rtl, of_model);
    record(beam, crtc, in_rtl->first, in_rtl->second, in_model->second);
}

void Lockstep::reads_differ(const Beam& beam, const CrtcState& crtc, std::uint8_t rtl, std::uint8_t model) {
    if (!mismatch_) record(beam, crtc, "data", fmt::format("&{:02X}", rtl), fmt::format("&{:02X}", model));
}

void Lockstep::record(const Beam& beam, const CrtcState& crtc, std::string signal, std::string rtl,
                      std::string model) {
    mismatch_ = Mismatch{.beam = beam,
                         .counters = fmt::format("C0={} C4={} C9={}", crtc.c0, crtc.c4, crtc.c9),
                         .signal = std::move(signal),
                         .rtl = std::move(rtl),
                         .model = std::move(model),
                         .last_writes = {writes_.begin(), writes_.end()}};
}

}  // namespace tribeam
