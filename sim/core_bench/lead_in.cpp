#include "core_bench/lead_in.hpp"

#include <map>
#include <utility>

namespace tribeam {
namespace {

constexpr std::uint8_t select_port = 0xbc;
constexpr std::uint8_t write_port = 0xbd;
constexpr std::uint8_t read_port = 0xbf;
constexpr std::uint8_t gate_array_port = 0x7f;

constexpr std::uint8_t set_ink = 0x40;
constexpr std::uint8_t set_rmr = 0x80;
constexpr std::uint8_t clear_interrupt = 0x10;
constexpr std::uint8_t blue = 4;
constexpr int r52_period = 52;

// 32 lines of 16 characters. That is long enough for the vertical blank to end, and for HSYNC to latch a
// mode.
constexpr std::array<std::uint8_t, 16> tiny_frame{15, 4, 6, 0x26, 7, 0, 2, 1, 0, 3, 0, 0, 0x30, 0, 0, 0};

// 21.3.4.2: an ASIC counts frames in five bits, and shows the last of them. The others have only a parity.
constexpr int frames_mask(CrtcType type) {
    return is_asic(type) ? 31 : 1;
}

// Port cycles, one after another.
struct Writer {
    Accesses accesses;
    std::int64_t time = 0;

    void out(std::uint8_t port, std::uint8_t value) {
        accesses.push_back(Access::late_write(time, port, value));
        time += 2;
    }
    void set(int index, int value) {
        out(select_port, index);
        out(write_port, value);
    }
    void set_inks_and_mode(const GateArrayState& wanted) {
        for (int pen = 0; pen <= GateArrayState::border; ++pen) {
            out(gate_array_port, pen);
            out(gate_array_port, set_ink | wanted.inks[pen]);
        }
        out(gate_array_port, wanted.pen);
        out(gate_array_port, set_rmr | wanted.mode);
    }
};

class AnchorSearch {
public:
    explicit AnchorSearch(const RunChips& run) : run_{run} {}

    bool run(CrtcType type) {
        send([](Writer& writer) {
            for (std::size_t index = 0; index < tiny_frame.size(); ++index)
                writer.set(index, tiny_frame[index]);
            // The border's edges then show when the pixels come.
            GateArrayState two_colours;
            two_colours.inks[GateArrayState::border] = blue;
            writer.set_inks_and_mode(two_colours);
        });
        // Counters that were above their new limits have to wrap first.
        for (int frame = 0; frame < 2; ++frame) run_frame();
        send([](Writer& writer) { writer.out(gate_array_port, set_rmr | clear_interrupt); });
        if (is_asic(type)) run_to_16th_frame();

        // 19.7: in interlace, only an even frame has its VSYNC in mid-line. A core may never have one.
        send([](Writer& writer) { writer.set(8, 1); });
        for (int frame = 0; frame < 3 && !run_frame();) ++frame;
        send([](Writer& writer) { writer.set(8, 0); });
        run_frame();
        return time_left_ > 0;
    }

private:
    void send(auto write) {
        Writer writer;
        write(writer);
        play(writer.accesses, 0, writer.time, [&](std::int64_t, const PortPins& pins) {
            last_ = run_(pins);
            return true;
        });
    }

    // Through a VSYNC, to the next frame's first character. True if VSYNC rose in mid-line.
    bool run_frame() {
        std::optional<bool> rose_in_mid_line;
        while (--time_left_ > 0) {
            const Reading before = std::exchange(last_, run_({}));
            if (has_last_tick(last_.vsync) && !has_last_tick(before.vsync))
                rose_in_mid_line = last_.ra == before.ra;
            const bool starts_frame = last_.ma == tiny_frame[12] << 8 && last_.ra == 0;
            if (starts_frame && rose_in_mid_line) break;
        }
        return rose_in_mid_line.value_or(false);
    }

    void run_to_16th_frame() {
        constexpr int status_2 = 3;
        constexpr int frames_bit = 0x08;
        constexpr int most_frames = 32 + 2;  // the bit's whole period, and the edge at either end
        bool was_set = true;
        for (int frame = 0; frame < most_frames; ++frame, run_frame()) {
            send([](Writer& writer) {
                writer.out(select_port, status_2);
                writer.out(read_port, 0xff);
                writer.accesses.back().pins.is_read = true;
            });
            const bool is_set = (last_.data & frames_bit) != 0;
            if (!std::exchange(was_set, is_set) && is_set) return;
        }
    }

    const RunChips& run_;
    Reading last_;
    // That is long enough for C4 and C9 both to wrap.
    static constexpr int most_rows = 128;
    static constexpr int most_lines_in_row = 32;
    int time_left_ = most_rows * most_lines_in_row * (tiny_frame[0] + 1);
};

bool is_at_place_of(const CrtcState& crtc, const CrtcState& wanted) {
    return crtc.c0 == wanted.c0 && crtc.c9 == wanted.c9 && crtc.c4 == wanted.c4 &&
           crtc.in_adjust == wanted.in_adjust && crtc.in_interlace_line == wanted.in_interlace_line &&
           (!crtc.in_adjust || crtc.c5 == wanted.c5);
}

// One lead-in, with a given number of tiny frames before the wanted ones.
class Rehearsal {
public:
    Rehearsal(const VideoState& wanted, VideoRam ram, int tiny_frames)
        : wanted_{essence_of(wanted)}, ram_{ram}, model_{anchor_state(wanted.crtc.type)} {
        write_registers(tiny_frames);
        run(model_, writer_.accesses, 0, writer_.time);
    }

    // The earliest of the nearest.
    std::optional<LeadIn> search(bool minds_gate_array, std::int64_t longest) {
        // By then VSYNC's blanking and the interrupt counter have both been round.
        constexpr int lines_enough = 3 * r52_period;
        const VideoModel programmed = model_;
        std::optional<LeadIn> best;
        int visits = 0;
        int lines = 0;
        for (std::int64_t time = writer_.time; time < longest && (visits < 3 || lines < lines_enough);
             ++time) {
            if (is_at_place_of(model_.crtc().state(), wanted_.crtc)) {
                LeadIn here = judged(writer_.accesses, time, model_);
                if (minds_gate_array && here.is_crtc_exact && !here.is_gate_array_exact)
                    here = with_interrupt_count(std::move(here), programmed);
                if (here.is_crtc_exact && (here.is_gate_array_exact || !minds_gate_array)) return here;
                // The first frame began with other registers, so the second is the truer one.
                if (!best || (!best->is_crtc_exact && (here.is_crtc_exact || visits == 1)))
                    best = std::move(here);
                ++visits;
            }
            const bool was_in_hsync = model_.gate_array().state().hsync_characters > 0;
            run(model_, {}, time, time + 1);
            if (was_in_hsync && model_.gate_array().state().hsync_characters == 0)
                hsync_ends_.push_back(time);
            if (model_.crtc().state().c0 == 0) ++lines;
        }
        return best;
    }

    [[nodiscard]] std::int64_t rehearsed() const { return rehearsed_; }

private:
    // Those that shape a frame are written in one long first line, where no counter is near them.
    void write_registers(int tiny_frames) {
        const auto& r = wanted_.crtc.r;
        for (int index = 10; index < 16; ++index) writer_.set(index, r[index]);
        writer_.set_inks_and_mode(wanted_.gate_array);

        // The anchor is a frame's second character.
        const std::int64_t frame_start = tiny_frames * tiny_frame_time - 1;
        // R9=0 makes this line the row's last, and many cores see that only at C0=0.
        writer_.time = frame_start - 2;
        writer_.set(9, r[9]);
        writer_.set(0, 255);
        writer_.time = frame_start + 16;
        for (const int index : {4, 5, 6, 7, 8, 1, 2, 3}) writer_.set(index, r[index]);
        writer_.out(gate_array_port, set_rmr | wanted_.gate_array.rmr);
        writer_.out(select_port, 0);
        // R0 has to land at C0=0, and an ASIC takes a write a character later than the others do.
        writer_.time = frame_start + (is_asic(wanted_.crtc.type) ? 255 : 256);
        writer_.out(write_port, r[0]);
        writer_.out(select_port, wanted_.crtc.index);
    }

    void run(VideoModel& model, const Accesses& accesses, std::int64_t from, std::int64_t to) {
        rehearsed_ += to - from;
        play(accesses, from, to, [&](std::int64_t, const PortPins& pins) {
            model.step(pins, ram_, unused_);
            return true;
        });
    }

    [[nodiscard]] LeadIn judged(const Accesses& accesses, std::int64_t length,
                                const VideoModel& model) const {
        VideoState reached = essence_of(model.state());
        // More tiny frames will put that right.
        reached.crtc.frames = wanted_.crtc.frames;
        return {accesses, length, model.state(), reached.crtc == wanted_.crtc,
                reached.gate_array == wanted_.gate_array};
    }

    // 27.2: the counter is cleared as many lines before the end as it is to count, and 52 more for a request.
    LeadIn with_interrupt_count(LeadIn lead_in, VideoModel model) {
        const GateArrayState& wanted = wanted_.gate_array;
        const std::size_t lines = wanted.interrupt_lines + (wanted.interrupt ? r52_period : 0);
        if (lines >= hsync_ends_.size()) return lead_in;
        const std::int64_t time = hsync_ends_[hsync_ends_.size() - 1 - lines];
        if (time + 2 > lead_in.length) return lead_in;
        lead_in.accesses.push_back(
            Access::early_write(time, gate_array_port, set_rmr | clear_interrupt | wanted.rmr));
        run(model, lead_in.accesses, writer_.time, lead_in.length);
        return judged(lead_in.accesses, lead_in.length, model);
    }

    VideoState wanted_;
    VideoRam ram_;
    VideoModel model_;
    Writer writer_;
    std::vector<std::int64_t> hsync_ends_;
    std::int64_t rehearsed_ = 0;
    VideoOutputs unused_;
};

}  // namespace

bool run_to_anchor(CrtcType type, const RunChips& run) {
    return AnchorSearch{run}.run(type);
}

const VideoState& anchor_state(CrtcType type) {
    static std::map<CrtcType, VideoState> states;
    const auto [entry, is_new] = states.try_emplace(type);
    if (!is_new) return entry->second;

    const Bytes ram(VideoRam::extent);
    VideoModel model{{.crtc{.type = type, .pins{}}, .gate_array{}}};
    Reading reading;
    run_to_anchor(type, [&](const PortPins& pins) -> const Reading& {
        reading = Reading::of(model.crtc().pins(), model.read(pins.address));
        VideoOutputs outputs;
        model.step(pins, VideoRam{ram}, outputs);
        return reading;
    });
    return entry->second = model.state();
}

VideoState essence_of(VideoState state) {
    CrtcState& crtc = state.crtc;
    crtc.frames &= frames_mask(crtc.type);
    // No socket has the light pen's pin, so its flag is not compared.
    crtc.status_pen = false;
    if (!crtc.in_adjust) crtc.c5 = 0;
    if (!crtc.in_vsync) {
        crtc.c3h = 0;
        crtc.vsync_lost = false;
    }
    GateArrayState& gate_array = state.gate_array;
    gate_array.interrupt_tick = 0;
    if (gate_array.pipeline.de == 0) gate_array.pipeline.bytes = {};
    return state;
}

LeadInSearch find_lead_in(const VideoState& wanted, VideoRam ram, bool minds_gate_array,
                          std::int64_t longest) {
    const VideoState& anchor = anchor_state(wanted.crtc.type);
    if (essence_of(wanted) == essence_of(anchor)) return {LeadIn{{}, 0, anchor, true, true}};

    LeadInSearch search;
    int frames_short = 0;
    for (int attempt = 0; attempt < 2; ++attempt) {
        Rehearsal rehearsal{wanted, ram, 1 + frames_short};
        search.best = rehearsal.search(minds_gate_array, longest);
        search.rehearsed += rehearsal.rehearsed();
        if (!search.best) return search;
        frames_short =
            (wanted.crtc.frames - search.best->reached.crtc.frames) & frames_mask(wanted.crtc.type);
        if (frames_short == 0) return search;
    }
    search.best->is_crtc_exact = false;
    return search;
}

}  // namespace tribeam
