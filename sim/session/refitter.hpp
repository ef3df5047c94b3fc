#pragma once

#include "script/script.hpp"
#include "session/input.hpp"

namespace tribeam {

// Works out the machine that a script's reset, snapshot or change of hardware leaves.
// It keeps the input's ROMs up to date. Everything here throws InputError.
class Refitter {
public:
    Refitter(const InputOptions& options, Input& input, const csl::Script& script, Warn warn);

    void apply(const csl::Refit& refit, MachineState& machine);
    // Refuses a machine that has to boot, and lacks the ROMs for it.
    void before_running();

private:
    void fit(const csl::Reset& reset, MachineState& machine);
    void fit(const csl::SelectCrtc& crtc, MachineState& machine);
    void fit(const csl::SelectModel& model, MachineState& machine);
    void fit(const csl::SelectRam& ram, MachineState& machine);
    void fit(const csl::FitRom& rom, MachineState& machine);
    void fit(const csl::LoadSnapshot& snapshot, MachineState& machine);
    void find_roms(const MachineState& machine);
    void refuse_for_scene() const;

    const InputOptions& options_;
    Input& input_;
    Warn warn_;
    bool inserts_discs_;
    std::optional<CrtcType> chosen_crtc_;
    std::optional<int> chosen_ram_kb_;
    Roms chosen_roms_;
    bool is_about_to_boot_;
    bool has_run_ = false;
};

}  // namespace tribeam
