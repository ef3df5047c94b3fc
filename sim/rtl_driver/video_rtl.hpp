#pragma once

#include <functional>
#include <memory>
#include <stdexcept>

#include "chips/video_model.hpp"
#include "rtl_driver/rtl_backdoor.hpp"

namespace tribeam {

// The Verilated rtl/video_core.sv, driven a microsecond at a time like its twin, VideoModel.
class VideoRtl {
public:
    // An open one keeps all its signals, not only its flip-flops.
    static std::unique_ptr<VideoRtl> make(const VideoState& state, int pixels_per_clock, bool is_open);

    // In a build with coverage, this environment variable names a folder for Verilator's counts.
    static constexpr const char* coverage_variable = "TRIBEAM_COVERAGE";

    virtual ~VideoRtl() = default;
    virtual void load(const Registers& registers) = 0;
    // A microsecond for each of the outputs, all with the same pins. `next` is the pins that will most likely
    // follow.
    virtual void run(const PortPins& port, const PortPins& next, VideoRam ram,
                     std::span<VideoOutputs> steps) = 0;
    virtual std::uint8_t read(std::uint8_t address) = 0;
    // Only an open RTL has one.
    virtual void reset() { throw std::logic_error{"this RTL was built without its reset"}; }
    [[nodiscard]] virtual int pixels_per_clock() const = 0;
    [[nodiscard]] virtual std::vector<RtlSignal> signals() = 0;

    // An open RTL calls it before each rising edge, with the first tick that the clock covers.
    std::function<void(int)> on_clock;
};

}  // namespace tribeam
