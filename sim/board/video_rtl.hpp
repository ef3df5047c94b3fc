#pragma once

#include <functional>
#include <memory>

#include "board/machine_options.hpp"
#include "board/rtl_signal.hpp"
#include "chips/video_model.hpp"

namespace tribeam {

// The Verilated rtl/video_top.sv, driven a microsecond at a time like its twin, VideoModel.
class VideoRtl {
public:
    static std::unique_ptr<VideoRtl> make(const MachineOptions& options, const VideoState& state);

    virtual ~VideoRtl() = default;
    virtual void step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) = 0;
    virtual std::uint8_t read(std::uint8_t address) = 0;
    [[nodiscard]] virtual std::vector<RtlSignal> signals() = 0;

    // An open RTL calls it before each rising edge, with the first tick that the clock covers.
    std::function<void(int)> on_clock;
};

}  // namespace tribeam
