#pragma once

#include <list>

#include "core_bench/lead_in.hpp"
#include "core_bench/seated_core.hpp"
#include "rules/signal.hpp"

namespace tribeam {

// The outputs that are the core's own in a socket.
constexpr Signals signals_of(Socket socket) {
    return socket == Socket::crtc         ? crtc_signals
           : socket == Socket::gate_array ? gate_array_signals
                                          : crtc_signals | gate_array_signals;
}

// A user's core beside the models. Each chip is judged by its own inputs: the model of the Gate Array is fed
// by whichever CRTC is in the socket, so that a CRTC's fault is not reported again as wrong pixels.
//
// Everything here lets CoreChip's exceptions through.
class Pairing {
public:
    // A lead-in, and what has come of it on this core.
    struct Route {
        VideoState wanted;
        LeadInSearch search;
        CoreChip::Saved arrived{};
        Signals strayed{};  // those that differed as it ended
    };

    // Powers the core on. Throws InputError if it shows no sign of life.
    Pairing(Core& core, CrtcType type, bool is_open);

    // One microsecond of both. Gives the signals that differ.
    Signals step(const PortPins& port, VideoRam ram, VideoModel& model);

    // These two are of that microsecond. The core's has the models' values outside its socket.
    [[nodiscard]] const Reading& cores() const { return cores_; }
    [[nodiscard]] const Reading& models() const { return models_; }
    [[nodiscard]] bool frame_begins() const { return frame_begins_; }

    // It leaves the core as it is. Recent routes are remembered, since programs repeat themselves.
    std::shared_ptr<Route> route_to(const VideoState& wanted, VideoRam ram, std::int64_t longest);
    // The route must have a lead-in.
    void take(Route& route, VideoRam ram);
    // What the models must hold to be in step with the core then.
    [[nodiscard]] VideoState state_after(const Route& route, const VideoState& wanted) const;

    // False if the core has never shown the start of a frame, and so cannot be brought to any state.
    [[nodiscard]] bool has_anchor() const { return has_anchor_; }
    [[nodiscard]] bool has_vsync() const { return has_vsync_; }
    // In microseconds of the core, or their equal in time spent on the models.
    [[nodiscard]] std::int64_t work_done() const { return work_done_; }
    [[nodiscard]] SeatedCore& core() { return core_; }

private:
    Signals differing_after_anchor(Pins read_after_edge);
    Signals allow_for_registered_outputs();
    void learn_habits();
    void lag_syncs(const VideoModel::Begun& begun, const GateArrayState& gate_array);
    [[nodiscard]] Signals compare_crtc(const PortPins& port, bool was_in_hsync) const;
    [[nodiscard]] Signals compare_gate_array() const;

    Socket socket_;
    CrtcType type_;
    SeatedCore core_;
    Reading cores_;
    Reading models_;
    bool lags_syncs_ = socket_ == Socket::crtc;
    bool frame_begins_ = false;
    bool has_anchor_ = false;
    bool has_vsync_ = false;
    CoreChip::Saved at_anchor_;
    std::list<std::shared_ptr<Route>> routes_;  // the latest first
    std::int64_t work_done_ = 0;
};

// A signal's value in a reading, for the user.
std::string value_text(Signal signal, const Reading& reading);

}  // namespace tribeam
