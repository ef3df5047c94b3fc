#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "board/beam.hpp"
#include "chips/video_model.hpp"

namespace tribeam {

struct PortWrite {
    Beam beam;
    std::string target;  // "CRTC R12", "Gate Array"
    std::uint8_t value = 0;
};

// The first difference between the RTL and the models.
struct Mismatch {
    Beam beam;
    std::string counters;  // the model's, as "C0=46 C4=30 C9=0"
    std::string signal;
    std::string rtl;
    std::string model;
    std::vector<PortWrite> last_writes;  // oldest first
};

// A few lines for the user.
std::string describe(const Mismatch& mismatch);

// Names the first difference, and remembers the register writes that led up to it.
class Lockstep {
public:
    void note_write(const Beam& beam, std::uint8_t address, std::uint8_t value, const CrtcState& crtc);

    // Both do nothing once there is a mismatch.
    void outputs_differ(const Beam& beam, const CrtcState& crtc, const VideoOutputs& rtl,
                        const VideoOutputs& model);
    void reads_differ(const Beam& beam, const CrtcState& crtc, std::uint8_t rtl, std::uint8_t model);

    [[nodiscard]] const std::optional<Mismatch>& mismatch() const { return mismatch_; }

private:
    void record(const Beam& beam, const CrtcState& crtc, std::string signal, std::string rtl,
                std::string model);

    std::deque<PortWrite> writes_;
    std::optional<Mismatch> mismatch_;
};

}  // namespace tribeam
