#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/symbols.hpp"
#include "board/machine.hpp"

namespace tribeam {

struct FrameRecord {
    Microseconds erase{};
    Microseconds draw{};
    std::int64_t shown_at_field = 0;
};

// Follows a player through its frames by watching the Z80 reach its symbols, at no cost to the Z80.
// Without frame_erase, a frame starts at each field whose start address differs from the last field's. Such a
// frame has no times, and visible writes count from the start.
class FrameRecorder final : public Observer {
public:
    FrameRecorder(Machine& machine, const Symbols& symbols);

    [[nodiscard]] bool has_symbols() const { return !entries_.empty(); }
    // Those that the CRTC has started to show.
    [[nodiscard]] const std::vector<FrameRecord>& frames() const { return frames_; }
    // The newest frame's page, as it was then.
    [[nodiscard]] const Bytes& page() const { return page_; }
    [[nodiscard]] std::int64_t visible_page_writes() const { return visible_page_writes_; }

private:
    enum class Phase : std::uint8_t { starting, erasing, drawing, waiting, flipped };

    void on_probe(std::uint16_t address, Microseconds time) override;
    void on_crtc_frame(const Beam& beam, int start_address, PageView page) override;
    void on_visible_write() override;
    void on_rewind(const Moment& moment) override;
    void enter(Phase phase, Microseconds time);
    void follow_start_address(std::int64_t field, int address);

    struct FieldStart {
        std::int64_t field;
        int address;
    };

    std::multimap<std::uint16_t, Phase> entries_;
    Phase phase_ = Phase::starting;
    Microseconds phase_start_{};
    FrameRecord in_work_;
    std::optional<FrameRecord> flipped_;
    std::optional<FieldStart> last_start_;
    std::vector<FrameRecord> frames_;
    Bytes page_;
    std::int64_t visible_page_writes_ = 0;
};

}  // namespace tribeam
