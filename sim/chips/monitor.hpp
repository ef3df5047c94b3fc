#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "chips/picture.hpp"
#include "chips/time.hpp"
#include "chips/video_signal.hpp"

namespace tribeam {

// Lengths and places are in ticks unless they say otherwise.
struct MonitorState {
    static constexpr int natural_period = 64 * ticks_per_character;

    std::int16_t x = 0;  // since the horizontal flyback
    std::int16_t line = 0;
    std::int16_t line_length = natural_period;
    std::int16_t period = natural_period;  // of the horizontal oscillator

    std::int16_t pulse_length = 0;    // of the sync pulse under way
    std::int16_t since_pulse = 0;     // from the centre of the last horizontal one to the start of this line
    std::int16_t pulse_interval = 0;  // between the last two
    std::int16_t phase_error = 0;     // of the best pulse in this line
    std::int16_t last_error = 0;      // and of that in the line before
    bool pulse_in_line = false;
    bool broad_pulse_in_line = false;
    bool broad_pulse_in_last_line = false;

    bool operator==(const MonitorState&) const = default;
};

// A CTM colour monitor, which knows nothing but its cable.
//
//   SYNC --+-- short pulses --> [horizontal flywheel] --> x
//          +-- broad pulses --> [vertical flywheel] ----> line
//
//   SYNC   _/-\______/-\______/--------\_/------\_/----\______/-\___
//           |<-64 us->|        a broad pulse, in which the short ones are inverted
//
// A flywheel is an oscillator that runs by itself. Sync can pull it only within a narrow range.
// Outside that range the picture tears or rolls, and fields end all the same.
class Monitor {
public:
    static constexpr int shortest_field = 296;  // lines
    static constexpr int longest_field = 352;
    static constexpr int raster_width = 68 * ticks_per_character;
    // Where in the raster the tube's picture is.
    static constexpr int window_left = 13 * ticks_per_character;
    static constexpr int window_top = 30;

    explicit Monitor(const MonitorState& state = {});

    // Takes one microsecond of signal. True if that ends a field.
    bool scan(const VideoSignal& signal) {
        std::memcpy(&scanning_[s_.line * raster_width + s_.x], signal.pixels.data(), signal.pixels.size());
        if (signal.sync != 0 || s_.pulse_length != 0) follow_sync(signal.sync);
        s_.x += ticks_per_character;
        return s_.x >= s_.line_length && end_line();
    }

    // The same for many, which must not go past the line's end.
    template <typename Step>
    bool scan_all(std::span<const Step> steps) {
        Rgb* place = &scanning_[s_.line * raster_width + s_.x];
        int x = s_.x;
        bool is_in_pulse = s_.pulse_length != 0;
        for (const Step& step : steps) {
            std::memcpy(place, step.signal.pixels.data(), ticks_per_character);
            if (step.signal.sync != 0 || is_in_pulse) [[unlikely]] {
                s_.x = static_cast<std::int16_t>(x);
                follow_sync(step.signal.sync);
                is_in_pulse = s_.pulse_length != 0;
            }
            place += ticks_per_character;
            x += ticks_per_character;
        }
        s_.x = static_cast<std::int16_t>(x);
        return s_.x >= s_.line_length && end_line();
    }

    // No field can end sooner.
    [[nodiscard]] Microseconds rest_of_line() const {
        return std::chrono::ceil<Microseconds>(Ticks{s_.line_length - s_.x});
    }

    // The last whole field; black before there is one.
    [[nodiscard]] Picture picture() const;
    // Whole rasters: the last field's, and this one's as far as the beam has come.
    [[nodiscard]] const std::vector<Rgb>& finished_raster() const { return finished_; }
    [[nodiscard]] const std::vector<Rgb>& scanning_raster() const { return scanning_; }
    // Whether sync ended the last field, as opposed to the flywheel running out.
    [[nodiscard]] bool field_was_locked() const { return locked_; }
    [[nodiscard]] const MonitorState& state() const { return s_; }

    // Whether a state from outside is one that a monitor can be in.
    static bool is_possible(const MonitorState& state);

private:
    void follow_sync(TickMask sync);
    void end_pulse(int x);
    void take_horizontal_pulse(int centre);
    bool end_line();

    MonitorState s_;
    bool locked_ = true;
    std::vector<Rgb> scanning_;
    std::vector<Rgb> finished_;
};

}  // namespace tribeam
