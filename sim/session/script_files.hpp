#pragma once

#include <map>
#include <set>

#include "board/machine.hpp"
#include "script/script.hpp"
#include "session/run_options.hpp"

namespace tribeam {

// Makes its folder. Throws InputError if the file is an input, or one of the run's other outputs.
void prepare_script_output(const std::filesystem::path& file, const RunOptions& options, const Input& input);

// The screenshots and snapshots that a script or its program asks for.
// Writing can fail, and an exception must not pass through the SystemC kernel. So they are taken at once,
// and written when the machine has paused.
class ScriptFiles {
public:
    ScriptFiles(const RunOptions& options, const Input& input, Machine& machine)
        : options_{options}, input_{input}, machine_{machine} {}

    void take_screenshot(const std::filesystem::path& file);
    void take_snapshot(const std::filesystem::path& file);
    void take_ssm_screenshot(std::uint16_t code);
    [[nodiscard]] std::size_t unwritten() const { return screenshots_.size() + snapshots_.size(); }
    // Throws InputError.
    void write();

    void use(const csl::Naming& naming) { naming_ = naming; }
    [[nodiscard]] const csl::Naming& naming() const { return naming_; }
    [[nodiscard]] const std::set<std::filesystem::path>& written() const { return written_; }

private:
    void write_one(const std::filesystem::path& file, const Bytes& bytes);

    const RunOptions& options_;
    const Input& input_;
    Machine& machine_;
    csl::Naming naming_;
    std::map<std::filesystem::path, Picture> screenshots_;
    std::map<std::filesystem::path, MachineState> snapshots_;
    std::set<std::filesystem::path> written_;
};

}  // namespace tribeam
