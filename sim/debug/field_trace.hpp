#pragma once

#include <vector>

#include "board/machine.hpp"
#include "debug/video_writes.hpp"

namespace tribeam {

// What happened in each microsecond of the last field, and of this one so far.
class FieldTrace final : public Observer {
public:
    enum Mark : std::uint8_t { port_write = 1, interrupt = 2, visible_write = 4, blanking = 8, sync = 16 };

    struct Cell {
        Microseconds time{};
        Beam beam;
        int raster_x = 0;
        std::uint16_t pc = 0;
        std::uint8_t marks = 0;
        // What it fetched, which shows in the next.
        std::uint16_t address = 0;
        Fetch fetch;
        std::uint8_t mode = 0;
    };
    using Line = std::vector<Cell>;
    using Field = std::vector<Line>;

    explicit FieldTrace(Machine& machine) : machine_{machine} { machine.trace(*this); }

    [[nodiscard]] const Field& finished() const { return has_just_ended() ? newer_ : older_; }
    [[nodiscard]] const Field& scanning() const { return has_just_ended() ? nothing_ : newer_; }
    [[nodiscard]] const VideoWriteLog& video_writes() const { return video_writes_; }

private:
    void on_instruction(const Z80State& cpu, Microseconds /*time*/) override { pc_ = cpu.pc; }
    void on_cycle(const MachineCycle& cycle) override;
    void on_video(const VideoStep& step) override;
    void on_visible_write() override { next_marks_ |= visible_write; }
    void on_rewind(const Moment& moment) override;
    void on_restart(const Moment& moment) override;
    void on_crtc_frame(const Beam& /*beam*/, int /*start_address*/, PageView /*page*/) override {
        video_writes_.note_frame();
    }

    [[nodiscard]] bool has_just_ended() const { return machine_.fields() != newer_number_; }

    Machine& machine_;
    Field older_;
    Field newer_;
    const Field nothing_;
    VideoWriteLog video_writes_;
    std::int64_t newer_number_ = 0;
    std::uint16_t pc_ = 0;
    std::uint8_t next_marks_ = 0;
};

}  // namespace tribeam
