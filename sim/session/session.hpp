#pragma once

#include "chips/typist.hpp"
#include "debug/absent_hardware.hpp"
#include "debug/debugger.hpp"
#include "session/drive_bay.hpp"
#include "session/host_system.hpp"
#include "session/run_options.hpp"
#include "session/script_player.hpp"

namespace tribeam {

// One input on one machine, with what types into it, watches it and writes its files.
// Everything here throws InputError.
class Session {
public:
    // A session in a window has the host's keyboard.
    explicit Session(RunOptions options, Keyboard* host_keyboard = nullptr);

    void run_field();
    [[nodiscard]] bool is_at_end() const;
    [[nodiscard]] bool ends_by_itself() const;
    // Why the program cannot go on. It ends the run, and finish throws it.
    [[nodiscard]] const std::optional<InputError>& refusal() const;
    // The drives whose discs hold changes that finish would not save.
    [[nodiscard]] std::vector<int> drives_at_risk() const;
    // Writes the output files, and gives the answers and warnings that wait for the end.
    void finish();

    [[nodiscard]] const std::optional<Mismatch>& mismatch() const { return machine_.mismatch(); }
    [[nodiscard]] const std::optional<BreakpointStop>& stop() const { return stop_; }
    // After finish.
    [[nodiscard]] const CoreReport& core_report() const { return outputs_.core_report(); }
    // "100 fields, 2.00 s", and the frames' rate.
    [[nodiscard]] std::string summary() const;

    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] const SymbolTable& symbols() const { return symbols_; }
    [[nodiscard]] Machine& machine() { return machine_; }
    [[nodiscard]] DriveBay& drive_bay() { return drive_bay_; }
    [[nodiscard]] Debugger& debugger() { return *debugger_; }

private:
    [[nodiscard]] MachineOptions machine_options();
    [[nodiscard]] std::optional<ScriptPlayer> make_player();
    void attach_debugger(Keyboard* host_keyboard);
    bool after_field();
    [[nodiscard]] bool has_run_out_of_keys() const;
    [[nodiscard]] bool has_stopped_flipping() const;
    std::optional<PixelStory> find_why();

    RunOptions options_;
    Typist typist_;
    std::optional<csl::Script> script_;
    Input input_;
    SymbolTable symbols_;
    Warn warn_;
    std::optional<InputError> refusal_;
    Machine machine_;
    DriveBay drive_bay_;
    AbsentHardware absent_hardware_;
    std::optional<ScriptPlayer> player_;
    HostSystem system_;
    FrameRecorder recorder_;
    Outputs outputs_;
    Instruments instruments_;
    std::optional<Debugger> debugger_;
    std::optional<BreakpointStop> stop_;
    std::int64_t last_loading_field_ = 0;
};

}  // namespace tribeam
