// The fast RTL at 1 pixel a clock. There the CRTC has nothing to do in most clocks, but Verilator would still
// work out all its logic in each. So it is simulated apart from the rest, and this file carries the pins
// between the two.

#include <Vcrtc.h>
#include <Vcrtc___024root.h>
#include <Vrest.h>
#include <Vrest___024root.h>

#include "rtl_driver/clock_edges.hpp"
#include "rtl_driver/fast_rtl.hpp"
#include "rtl_driver/verilated_video.hpp"

TRIBEAM_DECLARE_LOGIC_OF(Vcrtc);
TRIBEAM_DECLARE_LOGIC_OF(Vrest);

namespace tribeam {
namespace {

// rtl/sim/apart/crtc_harness.sv, which is given only the clocks that could change it.
class CrtcApart {
public:
    CrtcApart() : top_{single_threaded(context_)} {}
    ~CrtcApart() { Verilated::threadContextp(&context_); }

    // After its flip-flops have been written.
    void wake() {
        top_.pins_clk_i ^= 1;
        top_.eval();
        is_at_rest_ = false;
    }

    void set_inputs(std::uint32_t inputs) {
        inputs_ = inputs;
        is_at_rest_ = false;
        root_.char_en_i = inputs >> 16;
        const auto pins = static_cast<std::uint16_t>(inputs);
        if (std::exchange(root_.pins_i, pins) != pins) edges_.give_once({.pins = true});
    }

    // If a clock changes no flip-flop, nor would the next, until an input changes.
    void clock() {
        if (root_.char_en_i != 0) return edges_.give_once({.clock = true});
        const Variables before = variables();
        edges_.give_once({.clock = true});
        is_at_rest_ = variables() == before;
    }

    [[nodiscard]] bool is_at_rest() const { return is_at_rest_; }
    [[nodiscard]] std::uint32_t inputs() const { return inputs_; }
    [[nodiscard]] std::uint64_t outputs() const { return root_.pins_o; }

    // By the paths that they have when the RTL is whole.
    std::vector<RtlSignal> signals() {
        std::vector<RtlSignal> signals = signals_in(context_, "TOP.crtc_harness.");
        for (RtlSignal& signal : signals) signal.path.insert(0, video_scope);
        return signals;
    }

private:
    using Variables = std::array<std::uint8_t, sizeof(Vcrtc___024root)>;

    // All of them, but for the two that only make the clock.
    [[nodiscard]] Variables variables() const {
        Variables bytes;
        const auto* const first = reinterpret_cast<const std::uint8_t*>(&root_);
        std::memcpy(bytes.data(), first, bytes.size());
        bytes[&root_.clk_i - first] = bytes[&root_.crtc_harness__DOT__clk_level - first] = 0;
        return bytes;
    }

    VerilatedContext context_;
    Vcrtc top_;
    Vcrtc___024root& root_ = *top_.rootp;
    ClockEdges<Vcrtc, TRIBEAM_LOGIC_OF(Vcrtc), 0> edges_{top_};
    std::uint32_t inputs_ = 0;
    bool is_at_rest_ = false;
};

class FastNarrowVideo final : public VerilatedVideo<Vrest> {
public:
    using VerilatedVideo::VerilatedVideo;

    void run(const PortPins& port, const PortPins& /*next*/, VideoRam ram,
             std::span<VideoOutputs> steps) override {
        for (VideoOutputs& outputs : steps) step(port, ram, outputs);
    }

    [[nodiscard]] int pixels_per_clock() const override { return 1; }

    std::vector<RtlSignal> signals() override {
        std::vector<RtlSignal> signals = VerilatedVideo::signals();
        // The stand-in's own variables.
        std::erase_if(signals,
                      [](const RtlSignal& signal) { return signal.path.starts_with("u_video.u_crtc."); });
        for (RtlSignal& signal : crtc_.signals()) signals.push_back(std::move(signal));
        return signals;
    }

private:
    void latch(const PortPins& port) override {
        crtc_.wake();
        VerilatedVideo::latch(port);
        settle();
    }

    [[gnu::flatten]] void step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) {
        Vrest___024root& root = root_;
        const unsigned ticks_with_new_pins = (port.iorq ^ port.iorq << 1) | 1;
        // Four masks of ticks, side by side. Each clock shifts one more tick in.
        std::uint64_t masks = 0;
        for (int tick = 0; tick < ticks_per_character; ++tick) {
            if ((ticks_with_new_pins >> tick & 1) != 0) [[unlikely]]
                change_pins(port, tick);
            serve_fetch(root, ram);
            masks = masks >> 1 | (root.phi_no | root.ready_o << 16 | std::uint64_t{root.cclk_o} << 32) << 15;
            // The rest takes the CRTC's new outputs with its own clock, so its flip-flops still see the old
            // ones.
            edges_.choose({.clock = true, .pins = !crtc_.is_at_rest() && clock_crtc()});
            edges_.give(root);
            if (crtc_inputs(root) != crtc_.inputs()) [[unlikely]]
                settle();
            outputs.signal.pixels[tick] = root.rgb_o;
            masks |= std::uint64_t{root.sync_no} << 63;
        }
        outputs.clocks = {static_cast<TickMask>(masks), static_cast<TickMask>(masks >> 16),
                          static_cast<TickMask>(masks >> 32)};
        outputs.signal.sync = ~masks >> 48;
        read_end_pins(root, outputs);
    }

    [[gnu::noinline]] void change_pins(PortPins port, int tick) {
        port.iorq = port.iorq >> tick & 1;
        if (!offer(port)) return;
        edges_.give_once({.pins = true});
        settle();
    }

    // True if its outputs have changed.
    [[gnu::noinline]] bool clock_crtc() {
        crtc_.clock();
        return offer_crtc_outputs();
    }

    // Carries the pins to and fro until neither side changes them.
    [[gnu::noinline]] void settle() {
        do {
            crtc_.set_inputs(crtc_inputs(root_));
            if (offer_crtc_outputs()) edges_.give_once({.pins = true});
        } while (crtc_inputs(root_) != crtc_.inputs());
    }

    bool offer_crtc_outputs() {
        return std::exchange(root_.video_harness__DOT__u_video__DOT__u_crtc__DOT__outputs, crtc_.outputs()) !=
               crtc_.outputs();
    }

    static std::uint32_t crtc_inputs(const Vrest___024root& root) {
        return root.video_harness__DOT__u_video__DOT__u_crtc__DOT__inputs;
    }

    Vrest___024root& root_ = *top_.rootp;
    ClockEdges<Vrest, TRIBEAM_LOGIC_OF(Vrest), 1> edges_{top_};
    CrtcApart crtc_;
};

}  // namespace

std::unique_ptr<VideoRtl> make_fast_narrow_rtl(CrtcType type) {
    return std::make_unique<FastNarrowVideo>(type);
}

}  // namespace tribeam
