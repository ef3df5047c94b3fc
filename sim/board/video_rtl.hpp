#pragma once

#include <functional>
#include <memory>

#include "board/machine_options.hpp"
#include "board/rtl_backdoor.hpp"
#include "chips/video_model.hpp"

namespace tribeam {

// The Verilated rtl/video_top.sv, driven a microsecond at a time like its twin, VideoModel.
class VideoRtl {
public:
    static std::unique_ptr<VideoRtl> make(const MachineOptions& options, const VideoState& state);
    // Whether this build has the user's CRTC in place of ours.
    static bool has_foreign_crtc();

    // In a build with coverage, this environment variable names a folder for Verilator's counts.
    static constexpr const char* coverage_variable = "TRIBEAM_COVERAGE";

    virtual ~VideoRtl() = default;
    virtual void load(const Registers& registers) = 0;
    virtual void step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) = 0;
    virtual std::uint8_t read(std::uint8_t address) = 0;
    // Only an open RTL has one.
    virtual void reset() = 0;
    [[nodiscard]] virtual int pixels_per_clock() const = 0;
    [[nodiscard]] virtual std::vector<RtlSignal> signals() = 0;

    // An open RTL calls it before each rising edge, with the first tick that the clock covers.
    std::function<void(int)> on_clock;
};

void save_coverage(VerilatedContext& context);

}  // namespace tribeam
