// Chooses among the Verilated classes of this build. A build with other RTL compiles this file again.

#include <Vnarrow.h>
#include <Vwide.h>
#if VM_COVERAGE
#include <verilated_cov.h>
#endif

#include "rtl_driver/fast_rtl.hpp"
#include "rtl_driver/verilated_video.hpp"

namespace tribeam {
namespace {

std::unique_ptr<VideoRtl> choose(CrtcType type, int pixels_per_clock, [[maybe_unused]] bool is_open) {
#if TRIBEAM_FAST_RTL
    if (!is_open) return pixels_per_clock == 1 ? make_fast_narrow_rtl(type) : make_fast_wide_rtl(type);
#endif
    if (pixels_per_clock == 1) return std::make_unique<OpenVideo<Vnarrow, 1>>(type);
    return std::make_unique<OpenVideo<Vwide, 16>>(type);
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
