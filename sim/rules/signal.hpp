#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace tribeam {

// The video chips' outputs. Where several differ at once, the first here is the one that is named.
enum class Signal : std::uint8_t {
    ra,
    ma,
    vsync,
    interrupt,
    hsync,
    de,
    data,
    phi,
    ready,
    cclk,
    sync,
    pixels
};

inline constexpr std::array<std::string_view, 12> signal_names{
    "ra", "ma", "vsync", "interrupt", "hsync", "de", "data", "phi", "ready", "cclk", "sync", "pixels"};

constexpr std::string_view name_of(Signal signal) {
    return signal_names.at(static_cast<std::size_t>(signal));
}

// A set of them.
class Signals {
public:
    constexpr Signals() = default;
    constexpr Signals(std::initializer_list<Signal> signals) {
        for (const Signal signal : signals) add_if(true, signal);
    }

    constexpr void add_if(bool condition, Signal signal) {
        bits_ |= static_cast<unsigned>(condition) << static_cast<int>(signal);
    }
    [[nodiscard]] constexpr bool has(Signal signal) const {
        return (bits_ >> static_cast<int>(signal) & 1) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr Signal first() const { return static_cast<Signal>(std::countr_zero(bits_)); }

    // A set is its own iterator, which drops its first signal at each step.
    [[nodiscard]] constexpr Signals begin() const { return *this; }
    [[nodiscard]] static constexpr Signals end() { return {}; }
    constexpr Signal operator*() const { return first(); }
    constexpr void operator++() { bits_ &= bits_ - 1; }

    constexpr Signals operator|(Signals other) const { return with_bits(bits_ | other.bits_); }
    constexpr Signals operator&(Signals other) const { return with_bits(bits_ & other.bits_); }
    constexpr Signals operator-(Signals other) const { return with_bits(bits_ & ~other.bits_); }
    bool operator==(const Signals&) const = default;

private:
    static constexpr Signals with_bits(unsigned bits) {
        Signals signals;
        signals.bits_ = bits;
        return signals;
    }

    unsigned bits_ = 0;
};

inline constexpr Signals crtc_signals{Signal::ra,    Signal::ma, Signal::vsync,
                                      Signal::hsync, Signal::de, Signal::data};
inline constexpr Signals gate_array_signals{Signal::interrupt, Signal::phi,  Signal::ready,
                                            Signal::cclk,      Signal::sync, Signal::pixels};

inline constexpr Signals address_signals{Signal::ra, Signal::ma};
// A difference on one of these means that the core's counters have left the models'. The others pass.
inline constexpr Signals lasting_signals = address_signals | Signals{Signal::vsync, Signal::interrupt};

}  // namespace tribeam
