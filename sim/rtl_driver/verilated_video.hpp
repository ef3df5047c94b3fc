#pragma once

#include <verilated.h>

#include <bit>
#include <cstring>

#include "rtl_driver/verilated_signals.hpp"
#include "rtl_driver/video_rtl.hpp"

namespace tribeam {

static_assert(std::endian::native == std::endian::little, "pixel lanes are copied as bytes");

void save_coverage(VerilatedContext& context);

// One Verilated form of rtl/sim/video_harness.sv. Give it a state before its first step.
// One that is not open has a single CRTC type, and takes each edge of clk_i for a clock.
template <typename Top, int PixelsPerClock, bool IsOpen>
class VerilatedVideo final : public VideoRtl {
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

    void step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) override {
        for (int tick = 0; tick < ticks_per_character; tick += PixelsPerClock) {
            PortPins lanes = port;
            lanes.iorq = port.iorq >> tick & every_lane;
            if (lanes != latched_) latch(lanes);
            // A write can move the address within its character.
            const int address = top_.video_address_o << 1;
            top_.video_data_i = ram[address] | ram[address + 1] << 8;
            if constexpr (IsOpen) {
                top_.clk_i = 0;
                top_.eval();
                if (on_clock) on_clock(tick);
            }
            gather(outputs.clocks.phi_n, top_.phi_no, tick);
            gather(outputs.clocks.ready, top_.ready_o, tick);
            gather(outputs.clocks.cclk, top_.cclk_o, tick);
            top_.clk_i ^= 1;
            top_.eval();
            std::memcpy(&outputs.signal.pixels[tick], &top_.rgb_o, PixelsPerClock);
            gather(outputs.signal.sync, ~top_.sync_no, tick);
        }
        outputs.interrupt = top_.int_no == 0;
        outputs.crtc = {.ma = top_.ma_o,
                        .ra = top_.ra_o,
                        .de = top_.de_o,
                        .hsync = top_.hsync_o != 0,
                        .vsync = top_.vsync_o != 0};
    }

    std::uint8_t read(std::uint8_t address) override {
        latch({.address = address});
        return top_.data_o;
    }

    // With a clock's edge inside it, for modules that reset only on one.
    void reset() override {
        latch({});
        for (const int level : {0, 1}) {
            top_.rst_ni = 0;
            top_.clk_i = level;
            top_.eval();
        }
        top_.rst_ni = 1;
        top_.eval();
    }

    std::vector<RtlSignal> signals() override { return signals_in(context_, "TOP.video_harness."); }
    [[nodiscard]] int pixels_per_clock() const override { return PixelsPerClock; }

private:
    static constexpr unsigned every_lane = (1U << PixelsPerClock) - 1;

    // Adds one clock's lanes to a microsecond's ticks.
    static void gather(TickMask& ticks, unsigned lanes, int first_tick) {
        ticks = (first_tick == 0 ? 0 : ticks) | (lanes & every_lane) << first_tick;
    }

    void latch(const PortPins& port) {
        latched_ = port;
        top_.iorq_i = port.iorq;
        top_.m1_i = port.m1 ? 1 : 0;
        top_.address_i = port.address;
        top_.data_i = port.data;
        for (const int level : {0, 1}) {
            top_.pins_clk_i = level;
            top_.eval();
        }
    }

    VerilatedContext context_;
    Top top_;
    PortPins latched_;
};

}  // namespace tribeam
