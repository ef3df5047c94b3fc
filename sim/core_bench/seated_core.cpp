#include "core_bench/seated_core.hpp"

#include <cstring>
#include <utility>

namespace tribeam {
namespace {

using namespace ports;

constexpr int last_tick = ticks_per_character - 1;
// Beyond this, comparing a core's memory costs more than clocking it does.
constexpr std::size_t largest_resting_core = 2048;

// A core's outputs as each tick ends.
using Samples = std::array<Pins, ticks_per_character>;

TickMask ticks_high(const Samples& samples, const Port& port) {
    unsigned ticks = 0;
    for (int tick = 0; tick < ticks_per_character; ++tick) ticks |= port.in(samples[tick]) << tick;
    return ticks;
}

void read_crtc(const Samples& samples, Reading& reading) {
    const Pins even = samples[Reading::even_byte_tick];
    const Pins odd = samples[last_tick];
    reading.ma = ma.in(even);
    reading.ra = ra.in(even);
    reading.de = de.in(even) | (de_pair.in(even)&1) | de.in(odd) << 1 | (de_pair.in(odd)&2);
    reading.hsync = ticks_high(samples, hsync);
    reading.vsync = ticks_high(samples, vsync);
    reading.data = data_out.in(samples[Reading::data_tick]);
}

void read_gate_array(const Samples& samples, Reading& reading) {
    for (int tick = 0; tick < ticks_per_character; ++tick)
        reading.signal.pixels[tick] = rgb.in(samples[tick]);
    reading.signal.sync = ~ticks_high(samples, sync_n);
    reading.clocks = {ticks_high(samples, phi_n), ticks_high(samples, ready), ticks_high(samples, cclk)};
    const TickMask no_request = ticks_high(samples, int_n);
    reading.interrupt = !has_last_tick(no_request);
    reading.interrupt_tick = reading.interrupt ? static_cast<int>(std::bit_width(no_request)) : 0;
}

class InFolder {
public:
    explicit InFolder(const std::filesystem::path& folder) { current_path(folder, ignored_); }
    ~InFolder() { current_path(before_, ignored_); }
    InFolder(const InFolder&) = delete;
    InFolder& operator=(const InFolder&) = delete;

private:
    std::error_code ignored_;
    std::filesystem::path before_ = std::filesystem::current_path(ignored_);
};

}  // namespace

SeatedCore::SeatedCore(Core& core, CrtcType type, bool is_open)
    : description_{core.description()},
      inputs_used_{core.library(is_open).inputs_used},
      chip_{core.library(is_open).make()},
      strap_{crtc_type(static_cast<int>(type))},
      is_open_{is_open},
      may_rest_{description_.socket == Socket::crtc && chip_->memory().size() <= largest_resting_core},
      memory_before_(may_rest_ ? chip_->memory().size() : 0) {}

void SeatedCore::restore(const CoreChip::Saved& saved) {
    chip_->restore(saved);
    inputs_ = bus_pins({}) & inputs_used_;
    outputs_ = chip_->settle(inputs_);
    is_at_rest_ = is_enabled_ = false;
}

// Those that hold for the whole microsecond, and the others as they are outside an I/O cycle.
Pins SeatedCore::bus_pins(const PortPins& port) const {
    const unsigned address = port.address;
    return strap_ | rst_n(1) | data_in(port.data) | cs_n(address >> 6) | rw(address >> 1) | rs(address) |
           a15(address >> 7) | a14(address >> 6) | a13(address >> 5) | a9(address >> 1) | a8(address) |
           iorq_n(1) | m1_n(1) | rd_n(1) | wr_n(1);
}

// A CRTC does nothing in most of its clocks. Once one has changed nothing, those like it are left out.
inline void SeatedCore::clock(Pins inputs, int number) {
    inputs &= inputs_used_;
    const bool is_as_before = std::exchange(inputs_, inputs) == inputs;
    if (watcher_) [[unlikely]] {
        chip_->settle(inputs);
        watcher_(Instant{Ticks{number}} / description_.clocks_per_tick);
    }
    if (!may_rest_ || !is_as_before) {
        is_at_rest_ = false;
        outputs_ = chip_->clock(inputs);
    } else if (!is_at_rest_) {
        const std::span<const std::byte> memory = chip_->memory();
        std::memcpy(memory_before_.data(), memory.data(), memory.size());
        outputs_ = chip_->clock(inputs);
        is_at_rest_ = std::memcmp(memory_before_.data(), memory.data(), memory.size()) == 0;
    }
}

// Gives the outputs just before the edge that ends the tick.
inline Pins SeatedCore::run_tick(int tick, Pins inputs, Pins first_clock, Pins last_clock) {
    const int clocks = description_.clocks_per_tick;
    last_clock |= tick_en(1);
    if (is_at_rest_ && ((inputs | first_clock | last_clock) & inputs_used_) == inputs_ && !watcher_)
        return outputs_;

    // A gap in HSYNC ends it for the Gate Array, however short it is.
    Pins gap = 0;
    for (int number = 0; number < clocks - 1; ++number) {
        const Pins before = outputs_;
        clock(inputs | std::exchange(first_clock, 0), tick * clocks + number);
        gap |= before & ~outputs_ & hsync.mask();
    }
    const Pins last_inputs = inputs | first_clock | last_clock;
    if (clocks == 1 && description_.socket != Socket::crtc)
        outputs_ = chip_->settle(last_inputs & inputs_used_);
    const Pins sample = outputs_ & ~gap;
    clock(last_inputs, tick * clocks + clocks - 1);
    return (sample & ~read_after_edge_) | (outputs_ & read_after_edge_);
}

void SeatedCore::run_crtc(const PortPins& port, std::optional<int> strobe_tick, Reading& reading) {
    // e_i never comes with char_en_i, and /IORQ is already low a tick before that.
    const int strobe = strobe_tick ? std::min(*strobe_tick, last_tick - 1) : ticks_per_character;
    const TickMask enabled = port.iorq & (is_enabled_ ? every_tick : ticks_from(strobe));
    is_enabled_ = has_last_tick(enabled);

    const Pins bus = bus_pins(port);
    Samples samples;
    for (int tick = 0; tick < ticks_per_character; ++tick) {
        samples[tick] = run_tick(tick, bus | enable(enabled >> tick), e(tick == strobe),
                                 half_en(tick == Reading::even_byte_tick) | char_en(tick == last_tick));
    }
    read_crtc(samples, reading);
}

void SeatedCore::run_gate_array(const PortPins& port, const GateArray::Inputs& from_crtc, VideoRam ram,
                                Reading& reading) {
    const bool has_own_crtc = description_.socket == Socket::video;
    const Pins bus = bus_pins(port);
    const Pins cycle = iorq_n(1) | (port.m1 ? 0 : port.is_read ? rd_n(1) : wr_n(1));
    std::array<std::uint8_t, 2> bytes = from_crtc.fetch.bytes;
    Samples samples;
    for (int tick = 0; tick < ticks_per_character; ++tick) {
        Pins inputs = (port.iorq >> tick & 1) != 0 ? bus & ~cycle : bus;
        // /M1 falls before /IORQ, and rises with it.
        if (port.m1 && port.iorq >> tick != 0) inputs &= ~m1_n(1);
        if (has_own_crtc) {
            const int address = video_address(ma.in(outputs_), ra.in(outputs_));
            bytes = {ram[address], ram[address + 1]};
        }
        const int half = tick > Reading::even_byte_tick ? 1 : 0;
        inputs |= video_byte(bytes[half]) | video_word(bytes[1] << 8 | bytes[0]) |
                  de_in(from_crtc.fetch.de >> half) | hsync_in(from_crtc.hsync >> tick) |
                  vsync_in(from_crtc.vsync >> tick);
        samples[tick] = run_tick(tick, inputs, 0, 0);
    }
    read_gate_array(samples, reading);
    if (has_own_crtc) read_crtc(samples, reading);
}

void SeatedCore::run(const PortPins& port, const VideoModel::Begun& models, VideoRam ram, Reading& reading) {
    if (description_.socket == Socket::crtc) return run_crtc(port, models.strobe_tick, reading);
    run_gate_array(port, models.inputs, ram, reading);
}

void SeatedCore::unwatched(const std::function<void()>& work) {
    Watcher watcher = std::exchange(watcher_, {});
    work();
    watcher_ = std::move(watcher);
}

bool SeatedCore::vsync_to_come() {
    chip_->save(before_peek_);
    Pins sample = 0;
    unwatched([&] {
        for (int tick = 0; tick <= Reading::sync_tick; ++tick) sample = run_tick(tick, bus_pins({}), 0, 0);
    });
    restore(before_peek_);
    return vsync.in(sample) != 0;
}

void SeatedCore::power_on() {
    constexpr int reset_ticks = 4 * ticks_per_character;
    const Pins idle = bus_pins({});
    {
        // Its initial blocks run now, and may read files.
        const InFolder beside_description{description_.sources.folder};
        chip_->settle(idle & inputs_used_);
    }
    for (int tick = 1; tick <= reset_ticks; ++tick)
        run_tick(0, idle & ~rst_n(1), 0, char_en(tick % ticks_per_character == 0));
    if (description_.socket == Socket::crtc) return;

    // A Gate Array counts its own ticks, and the first with CCLK low is tick 0. It may need a while to fall
    // into its cycle.
    bool was_high = false;
    for (int tick = -reset_ticks; tick < reset_ticks; ++tick) {
        const bool is_high = cclk.in(run_tick(0, idle, 0, 0)) != 0;
        if (!std::exchange(was_high, is_high) || is_high || tick < 0) continue;
        for (int rest = 1; rest < ticks_per_character; ++rest) run_tick(rest, idle, 0, 0);
        return;
    }
    throw InputError{
        description_.sources.name,
        "cclk_o never falls, so the core's microsecond cannot be found; see to its clock and reset"};
}

}  // namespace tribeam
