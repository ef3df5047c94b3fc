#include "board/lockstep.hpp"

#include <fmt/format.h>

namespace tribeam {

std::string describe(const Beam& beam) {
    return fmt::format("field {}, line {}, us {}", beam.field, beam.line, beam.us);
}

std::string describe(const Mismatch& mismatch) {
    const auto& [beam, c0, c4, c9] = mismatch.place;
    std::string lines =
        fmt::format("lockstep mismatch in {} at {} (C0={} C4={} C9={})\n  rtl:   {}\n  model: {}\n",
                    mismatch.signal, describe(beam), c0, c4, c9, mismatch.rtl, mismatch.model);
    if (mismatch.rule != nullptr)
        lines += fmt::format("  rule:  {} (Compendium {})\n", mismatch.rule->name, mismatch.rule->section);
    if (!mismatch.last_writes.empty()) lines += "last register writes:\n";
    for (const PortWrite& write : mismatch.last_writes) {
        lines += fmt::format("  {} = &{:02X} at {}\n", write.target, write.value, describe(write.beam));
    }
    return lines;
}

void Lockstep::note_write(const Beam& beam, std::uint8_t address, std::uint8_t value, int crtc_index) {
    const bool to_gate_array = (address & 0xc0) == 0x40 && value < 0xc0;
    const bool to_crtc = (address & 0x43) == 0x01;
    if (!to_gate_array && !to_crtc) return;
    writes_[writes_noted_++ % writes_.size()] = {
        beam, to_crtc ? std::optional<std::uint8_t>{crtc_index} : std::nullopt, value};
}

std::vector<PortWrite> Lockstep::last_writes() const {
    std::vector<PortWrite> writes;
    for (std::size_t n = writes_noted_ - std::min(writes_noted_, writes_.size()); n < writes_noted_; ++n) {
        const auto& [beam, index, value] = writes_[n % writes_.size()];
        writes.push_back({beam, index ? fmt::format("CRTC R{}", *index) : "Gate Array", value});
    }
    return writes;
}

template <typename Value>
void Lockstep::compare(const Place& place, const char* signal, const char* format, const Value& rtl,
                       const Value& model) {
    if (mismatch_ || rtl == model) return;
    mismatch_ = Mismatch{.place = place,
                         .signal = signal,
                         .rtl = fmt::format(fmt::runtime(format), rtl),
                         .model = fmt::format(fmt::runtime(format), model),
                         .last_writes = last_writes()};
}

[[gnu::noinline]] void Lockstep::compare(const Place& during, const Place& next, const VideoOutputs& rtl,
                                         const VideoOutputs& model) {
    compare(during, "phi", "{:016b}", rtl.clocks.phi_n, model.clocks.phi_n);
    compare(during, "ready", "{:016b}", rtl.clocks.ready, model.clocks.ready);
    compare(during, "cclk", "{:016b}", rtl.clocks.cclk, model.clocks.cclk);
    compare(during, "interrupt", "{:d}", rtl.interrupt, model.interrupt);
    compare(during, "sync", "{:016b}", rtl.signal.sync, model.signal.sync);
    compare(during, "pixels", "{}", gun_levels_text(rtl.signal), gun_levels_text(model.signal));
    compare(next, "hsync", "{:d}", rtl.crtc.hsync, model.crtc.hsync);
    compare(next, "vsync", "{:d}", rtl.crtc.vsync, model.crtc.vsync);
    compare(next, "de", "{:02b}", rtl.crtc.de, model.crtc.de);
    compare(next, "ma", "&{:04X}", rtl.crtc.ma, model.crtc.ma);
    compare(next, "ra", "{}", rtl.crtc.ra, model.crtc.ra);
}

void Lockstep::take(const Place& place, const Difference& difference) {
    if (mismatch_) return;
    const auto& [core, models] = difference.first_values;
    mismatch_ = Mismatch{place,          std::string{name_of(difference.signal)}, core, models, last_writes(),
                         difference.rule};
}

[[gnu::noinline]] void Lockstep::compare_read(const Place& place, std::uint8_t rtl, std::uint8_t model) {
    compare(place, "data", "&{:02X}", rtl, model);
}

}  // namespace tribeam
