#pragma once

#include <memory>

#include "chips/video_model.hpp"

namespace tribeam {

// The Verilated rtl/video_top.sv, driven a microsecond at a time like its twin, VideoModel.
class VideoRtl {
public:
    // pixels_per_clock is 1, as an FPGA runs it, or 16, which simulates fastest.
    static std::unique_ptr<VideoRtl> make(int pixels_per_clock, const VideoState& state);

    virtual ~VideoRtl() = default;
    virtual void step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) = 0;
    virtual std::uint8_t read(std::uint8_t address) = 0;
};

}  // namespace tribeam
