// Chooses among the Verilated classes of this build. A build with other RTL compiles this file again.

#include <Vnarrow.h>
#include <Vwide.h>
#if TRIBEAM_FAST_RTL
#include <Vfast0.h>
#include <Vfast1.h>
#include <Vfast2.h>
#include <Vfast3.h>
#include <Vfast4.h>
#endif
#if VM_COVERAGE
#include <verilated_cov.h>
#endif

#include "rtl_driver/verilated_video.hpp"

namespace tribeam {
namespace {

template <typename Top, int PixelsPerClock = 16, bool IsOpen = false>
std::unique_ptr<VideoRtl> make_one(CrtcType type) {
    return std::make_unique<VerilatedVideo<Top, PixelsPerClock, IsOpen>>(type);
}

std::unique_ptr<VideoRtl> choose(CrtcType type, int pixels_per_clock, [[maybe_unused]] bool is_open) {
    if (pixels_per_clock == 1) return make_one<Vnarrow, 1, true>(type);
#if TRIBEAM_FAST_RTL
    constexpr std::array fast{make_one<Vfast0>, make_one<Vfast1>, make_one<Vfast2>, make_one<Vfast3>,
                              make_one<Vfast4>};
    if (!is_open) return fast.at(static_cast<int>(type))(type);
#endif
    return make_one<Vwide, 16, true>(type);
}

}  // namespace

std::unique_ptr<VideoRtl> VideoRtl::make(const VideoState& state, int pixels_per_clock, bool is_open) {
    std::unique_ptr<VideoRtl> rtl = choose(state.crtc.type, pixels_per_clock, is_open);
    rtl->load(registers_for(state));
    return rtl;
}

void save_coverage([[maybe_unused]] VerilatedContext& context) {
#if VM_COVERAGE
    static int machines = 0;
    if (const char* folder = std::getenv(VideoRtl::coverage_variable)) {
        context.coveragep()->write((std::string{folder} + "/" + std::to_string(++machines) + ".dat").c_str());
    }
#endif
}

}  // namespace tribeam
