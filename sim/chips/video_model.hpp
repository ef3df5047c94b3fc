#pragma once

#include <cstdint>
#include <span>

#include "chips/bus_clock.hpp"
#include "chips/crtc.hpp"
#include "chips/gate_array.hpp"
#include "chips/sync_edges.hpp"

namespace tribeam {

// The base 64 KB, which is all that the video can fetch.
using VideoRam = std::span<const std::uint8_t, 0x10000>;

// MA11-10 count but reach no address pin.
constexpr std::uint16_t video_address(std::uint16_t ma, std::uint8_t ra) {
    return (ma & 0x3000) << 2 | (ra & 7) << 11 | (ma & 0x3ff) << 1;
}

// The Z80's pins, as the video chips see them during one microsecond.
struct PortPins {
    std::uint16_t iorq = 0;       // bit n: /IORQ is low in tick n
    bool m1 = false;              // with /IORQ, an interrupt acknowledge
    std::uint8_t address = 0xff;  // A15-A8
    std::uint8_t data = 0xff;
    bool is_read = false;  // neither chip has a pin for it, but a board's glue may

    // The Z80 takes the CRTC's answer in this microsecond.
    [[nodiscard]] bool ends_crtc_read() const {
        return is_read && (address & 0x42) == 0x02 && iorq != 0 && !has_last_tick(iorq);
    }
    bool operator==(const PortPins&) const = default;
};

// What the video chips did in one microsecond.
struct VideoOutputs {
    VideoSignal signal;
    ClockPins clocks;        // the models leave them as they are
    bool interrupt = false;  // as the microsecond ends
    CrtcPins crtc;           // for the next microsecond

    bool operator==(const VideoOutputs&) const = default;
};

struct VideoState {
    CrtcState crtc;
    GateArrayState gate_array;

    bool operator==(const VideoState&) const = default;
};

// The CRTC and Gate Array models, wired as on the CPC's board. The twin of rtl/video_core.sv.
class VideoModel {
public:
    explicit VideoModel(const VideoState& state);

    // Runs one microsecond. True if the CRTC starts a frame with the next.
    bool step(const PortPins& port, VideoRam ram, VideoOutputs& outputs);

    // The same with no I/O, once for each of the outputs. It stops early where a frame begins.
    struct IdleRun {
        std::size_t length = 0;
        bool frame_begins = false;
    };
    IdleRun run_idle(VideoRam ram, std::span<VideoOutputs> outputs);

    // One microsecond in two halves, so that another CRTC can feed the Gate Array. Between them the CRTC's
    // pins are those of the character, with its write in them.
    struct Begun {
        GateArray::Inputs inputs;
        std::optional<int> strobe_tick;  // at which the CRTC took an I/O cycle
    };
    Begun begin_step(const PortPins& port, VideoRam ram);
    bool end_step(const GateArray::Inputs& inputs, VideoOutputs& outputs);

    // Takes a whole OUT at once, if it only selects a pen or a CRTC register. False for any other.
    bool select(std::uint8_t address, std::uint8_t data);

    // What the CRTC puts on the data bus during an IN, &FF if nothing.
    [[nodiscard]] std::uint8_t read(std::uint8_t address) const;

    [[nodiscard]] const Crtc& crtc() const { return crtc_; }
    [[nodiscard]] const GateArray& gate_array() const { return gate_array_; }
    [[nodiscard]] VideoState state() const { return {crtc_.state(), gate_array_.state()}; }

private:
    bool take_if_harmless(const PortPins& port);
    [[nodiscard]] bool is_at_rest() const;
    void step_eventfully(const PortPins& port, VideoRam ram, VideoSignal& signal);
    void coast(VideoRam ram, std::span<VideoOutputs> outputs);
    void decode(const PortPins& port, Begun& begun);
    bool step_crtc(VideoOutputs& outputs);
    void strobe_crtc(const PortPins& port, Crtc::Arrival arrival);
    [[nodiscard]] bool is_taken_a_character_sooner(const PortPins& port) const;
    void time_syncs(GateArray::Inputs& inputs) const;

    Crtc crtc_;
    GateArray gate_array_;
    SyncEdges hsync_edges_;
    SyncEdges vsync_edges_;
    bool crtc_strobed_ = false;  // the CRTC has taken the I/O cycle that is under way
};

}  // namespace tribeam
