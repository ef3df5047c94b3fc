#pragma once

#include "chips/typist.hpp"
#include "cli/commands.hpp"
#include "cli/host_system.hpp"
#include "debug/absent_hardware.hpp"
#include "debug/debugger.hpp"

namespace tribeam {

// One input on one machine, with what types into it, watches it and writes its files.
class Session {
public:
    // A session in a window has the host's keyboard. Throws InputError.
    Session(RunOptions options, Keyboard* host_keyboard);

    void run_field();
    [[nodiscard]] bool is_at_end() const;
    [[nodiscard]] bool ends_by_itself() const;
    // Writes the output files, says how the run went, and returns the exit status.
    int finish();

    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] Debugger& debugger() { return *debugger_; }

private:
    [[nodiscard]] bool has_run_out_of_keys() const;
    std::optional<PixelStory> find_why();
    void print_summary() const;

    RunOptions options_;
    Typist typist_;
    Input input_;
    SymbolTable symbols_;
    Warn warn_;
    Machine machine_;
    AbsentHardware absent_hardware_;
    HostSystem system_;
    FrameRecorder recorder_;
    Outputs outputs_;
    Instruments instruments_;
    std::optional<Debugger> debugger_;
};

}  // namespace tribeam
