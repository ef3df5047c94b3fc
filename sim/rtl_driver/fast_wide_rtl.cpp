// The fast RTL at 16 pixels a clock. It is compiled in one unit with Verilator's code, so that its loop can
// hold the logic inline.

#include <Vfast0.h>
#include <Vfast0___024root.h>
#include <Vfast1.h>
#include <Vfast1___024root.h>
#include <Vfast2.h>
#include <Vfast2___024root.h>
#include <Vfast3.h>
#include <Vfast3___024root.h>
#include <Vfast4.h>
#include <Vfast4___024root.h>

#include "rtl_driver/clock_edges.hpp"
#include "rtl_driver/fast_rtl.hpp"
#include "rtl_driver/verilated_video.hpp"

TRIBEAM_DECLARE_LOGIC_OF(Vfast0);
TRIBEAM_DECLARE_LOGIC_OF(Vfast1);
TRIBEAM_DECLARE_LOGIC_OF(Vfast2);
TRIBEAM_DECLARE_LOGIC_OF(Vfast3);
TRIBEAM_DECLARE_LOGIC_OF(Vfast4);

namespace tribeam {
namespace {

// With one type of CRTC.
template <typename Top, auto Logic>
class FastWideVideo final : public VerilatedVideo<Top> {
public:
    using VerilatedVideo<Top>::VerilatedVideo;

    void run(const PortPins& port, const PortPins& next, VideoRam ram,
             std::span<VideoOutputs> steps) override {
        if (this->offer(port)) edges_.give_once({.pins = true});
        edges_.choose({.clock = true});
        // The last clock also takes the next pins. That saves working out the logic once more.
        if (this->offer(next)) {
            if (steps.size() > 1) clock(ram, steps.first(steps.size() - 1));
            edges_.choose({.clock = true, .pins = true});
            steps = steps.last(1);
        }
        clock(ram, steps);
    }

    [[nodiscard]] int pixels_per_clock() const override { return 16; }

private:
    [[gnu::noinline, gnu::flatten]] void clock(VideoRam ram, std::span<VideoOutputs> steps) {
        auto& root = *this->top_.rootp;
        for (VideoOutputs& outputs : steps) {
            serve_fetch(root, ram);
            outputs.clocks = {root.phi_no, root.ready_o, root.cclk_o};
            edges_.give(root);
            std::memcpy(outputs.signal.pixels.data(), &root.rgb_o, outputs.signal.pixels.size());
            outputs.signal.sync = ~root.sync_no;
            read_end_pins(root, outputs);
        }
    }

    ClockEdges<Top, Logic, 1> edges_{this->top_};
};

template <typename Top, auto Logic>
std::unique_ptr<VideoRtl> make_wide(CrtcType type) {
    return std::make_unique<FastWideVideo<Top, Logic>>(type);
}

}  // namespace

std::unique_ptr<VideoRtl> make_fast_wide_rtl(CrtcType type) {
    constexpr std::array makers{
        make_wide<Vfast0, TRIBEAM_LOGIC_OF(Vfast0)>, make_wide<Vfast1, TRIBEAM_LOGIC_OF(Vfast1)>,
        make_wide<Vfast2, TRIBEAM_LOGIC_OF(Vfast2)>, make_wide<Vfast3, TRIBEAM_LOGIC_OF(Vfast3)>,
        make_wide<Vfast4, TRIBEAM_LOGIC_OF(Vfast4)>};
    return makers.at(static_cast<int>(type))(type);
}

}  // namespace tribeam
