#pragma once

#include <verilated.h>

#include <bit>
#include <cstring>

#include "rtl_driver/verilated_signals.hpp"
#include "rtl_driver/video_rtl.hpp"

namespace tribeam {

static_assert(std::endian::native == std::endian::little, "pixel lanes are copied as bytes");

void save_coverage(VerilatedContext& context);

// `pins` has the ports of rtl/sim/video_harness.sv. A write can move the address within its character.
void serve_fetch(auto& pins, VideoRam ram) {
    std::memcpy(&pins.video_data_i, &ram[2 * pins.video_address_o], 2);
}

// Those that are read once, as a microsecond ends.
void read_end_pins(const auto& pins, VideoOutputs& outputs) {
    outputs.interrupt = pins.int_no == 0;
    outputs.crtc = {.ma = pins.ma_o,
                    .ra = pins.ra_o,
                    .de = pins.de_o,
                    .hsync = pins.hsync_o != 0,
                    .vsync = pins.vsync_o != 0};
}

// One Verilated form of rtl/sim/video_harness.sv. Give it a state before its first step.
template <typename Top>
class VerilatedVideo : public VideoRtl {
public:
    explicit VerilatedVideo(CrtcType type) : top_{single_threaded(context_)} {
        top_.crtc_type_i = static_cast<std::uint8_t>(type);
        top_.rst_ni = 1;
    }

    // A model leaves whichever context is the thread's current one, and another machine may have replaced it.
    ~VerilatedVideo() override {
        Verilated::threadContextp(&context_);
        save_coverage(context_);
    }

    // The first eval() settles all logic, but also gives flip-flops their power-on values. Those are put
    // right by a second load.
    void load(const Registers& registers) override {
        const std::vector<RtlSignal> places = signals();
        for (int pass = 0; pass < 2; ++pass) {
            load_registers(places, registers);
            latch({});
        }
    }

    std::uint8_t read(std::uint8_t address) override {
        latch({.address = address});
        return top_.data_o;
    }

    std::vector<RtlSignal> signals() override { return signals_in(context_, "TOP.video_harness."); }

protected:
    // The next edge of pins_clk_i takes these pins. False if they are the same as before.
    bool offer(const PortPins& port) {
        if (offered_ == port) return false;
        offered_ = port;
        top_.iorq_i = port.iorq;
        top_.m1_i = port.m1 ? 1 : 0;
        top_.address_i = port.address;
        top_.data_i = port.data;
        return true;
    }

    virtual void latch(const PortPins& port) {
        offer(port);
        top_.pins_clk_i ^= 1;
        top_.eval();
    }

    VerilatedContext context_;
    Top top_;
    std::optional<PortPins> offered_;
};

// One that has a reset, and both edges of its clock.
template <typename Top, int PixelsPerClock>
class OpenVideo final : public VerilatedVideo<Top> {
public:
    using VerilatedVideo<Top>::VerilatedVideo;

    void run(const PortPins& port, const PortPins& /*next*/, VideoRam ram,
             std::span<VideoOutputs> steps) override {
        for (VideoOutputs& outputs : steps) step(port, ram, outputs);
    }

    // With a clock's edge inside it, for modules that reset only on one.
    void reset() override {
        Top& top = this->top_;
        this->latch({});
        for (const int level : {0, 1}) {
            top.rst_ni = 0;
            top.clk_i = level;
            top.eval();
        }
        top.rst_ni = 1;
        top.eval();
    }

    [[nodiscard]] int pixels_per_clock() const override { return PixelsPerClock; }

private:
    static constexpr unsigned every_lane = (1U << PixelsPerClock) - 1;

    void step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) {
        Top& top = this->top_;
        for (int tick = 0; tick < ticks_per_character; tick += PixelsPerClock) {
            PortPins lanes = port;
            lanes.iorq = port.iorq >> tick & every_lane;
            if (lanes != this->offered_) this->latch(lanes);
            serve_fetch(top, ram);
            top.clk_i = 0;
            top.eval();
            if (this->on_clock) this->on_clock(tick);
            gather(outputs.clocks.phi_n, top.phi_no, tick);
            gather(outputs.clocks.ready, top.ready_o, tick);
            gather(outputs.clocks.cclk, top.cclk_o, tick);
            top.clk_i = 1;
            top.eval();
            std::memcpy(&outputs.signal.pixels[tick], &top.rgb_o, PixelsPerClock);
            gather(outputs.signal.sync, ~top.sync_no, tick);
        }
        read_end_pins(top, outputs);
    }

    // Adds one clock's lanes to a microsecond's ticks.
    static void gather(TickMask& ticks, unsigned lanes, int first_tick) {
        ticks = (first_tick == 0 ? 0 : ticks) | (lanes & every_lane) << first_tick;
    }
};

}  // namespace tribeam
