#pragma once

#include <cstdint>
#include <cstring>
#include <string>

namespace tribeam {

// A variable of the running RTL, of up to 64 bits.
struct RtlSignal {
    std::string path;  // "u_video.u_crtc.u_horizontal.c0_q"
    int bits = 0;
    int bytes = 0;
    void* place = nullptr;

    [[nodiscard]] std::uint64_t value() const {
        std::uint64_t value = 0;
        std::memcpy(&value, place, bytes);
        return value;
    }
};

}  // namespace tribeam
