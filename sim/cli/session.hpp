#pragma once

#include "chips/typist.hpp"
#include "cli/commands.hpp"
#include "cli/host_system.hpp"
#include "debug/absent_hardware.hpp"

namespace tribeam {

// One input on one machine, with what types into it, watches it and writes its files.
class Session {
public:
    // Throws InputError.
    explicit Session(RunOptions options);

    void run_field();
    [[nodiscard]] bool is_at_end() const;
    // Writes the output files, says how the run went, and returns the exit status.
    int finish();

    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] Machine& machine() { return machine_; }

private:
    [[nodiscard]] bool is_stranded() const;
    void print_summary() const;

    RunOptions options_;
    Typist typist_;
    Input input_;
    Warn warn_;
    Machine machine_;
    AbsentHardware absent_hardware_;
    HostSystem system_;
    FrameRecorder recorder_;
    Outputs outputs_;
};

}  // namespace tribeam
