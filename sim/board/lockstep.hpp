#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/beam.hpp"
#include "chips/video_model.hpp"
#include "core_bench/findings.hpp"

namespace tribeam {

// One microsecond, as the monitor and the CRTC model count it.
struct Place {
    Beam beam;
    int c0 = 0;
    int c4 = 0;
    int c9 = 0;
};

struct PortWrite {
    Beam beam;
    std::string target;  // "CRTC R12", "Gate Array"
    std::uint8_t value = 0;
};

// The first difference between the RTL and the models.
struct Mismatch {
    Place place;
    std::string signal;
    std::string rtl;
    std::string model;
    std::vector<PortWrite> last_writes;  // oldest first
    const Rule* rule = nullptr;          // that a user's core has broken
};

// A few lines for the user.
std::string describe(const Mismatch& mismatch);

// Keeps the first difference, and the register writes that led up to it.
class Lockstep {
public:
    void note_write(const Beam& beam, std::uint8_t address, std::uint8_t value, int crtc_index);

    // The Gate Array's outputs are those of the microsecond `during`, and the CRTC's those of the `next`.
    void compare(const Place& during, const Place& next, const VideoOutputs& rtl, const VideoOutputs& model);
    void compare_read(const Place& place, std::uint8_t rtl, std::uint8_t model);
    // A user's core has a comparison of its own.
    void take(const Place& place, const Difference& difference);

    [[nodiscard]] const std::optional<Mismatch>& mismatch() const { return mismatch_; }

private:
    template <typename Value>
    void compare(const Place& place, const char* signal, const char* format, const Value& rtl,
                 const Value& model);

    [[nodiscard]] std::vector<PortWrite> last_writes() const;

    struct Noted {
        Beam beam;
        std::optional<std::uint8_t> crtc_index;  // none for the Gate Array
        std::uint8_t value = 0;
    };
    std::array<Noted, 6> writes_{};  // a ring
    std::size_t writes_noted_ = 0;
    std::optional<Mismatch> mismatch_;
};

}  // namespace tribeam
