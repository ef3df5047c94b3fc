#pragma once

#include <optional>

#include "chips/typist.hpp"
#include "resident/folder_disc.hpp"
#include "session/run_options.hpp"

namespace tribeam {

// What the host does for a program in place of the CPC's firmware: it serves the disc, and sees it quit.
class HostSystem final : public Observer {
public:
    // Throws InputError.
    HostSystem(const RunOptions& options, const Input& input, Machine& machine, const Typist& typist);

    [[nodiscard]] bool has_quit() const { return has_quit_; }
    // Why the run cannot go on.
    [[nodiscard]] const std::optional<InputError>& refusal() const { return refusal_; }
    // Where Volumes has got to, after the last typed key.
    [[nodiscard]] bool waits_in_vain() const { return waits_in_vain_; }
    [[nodiscard]] bool spins_for_ever() const { return spins_for_ever_; }
    [[nodiscard]] bool asks_to_replace() const { return asks_to_replace_; }

private:
    void on_probe(std::uint16_t address, Microseconds time) override;

    void serve(Z80State& cpu, Memory& memory);

    const Typist& typist_;
    std::optional<InputError> refusal_;
    std::optional<FolderDisc> disc_;
    int key_wait_ = -1;
    int spin_loop_ = -1;
    int replace_question_ = -1;
    int load_failure_ = -1;
    int last_probe_ = -1;
    bool asks_to_replace_ = false;
    bool has_quit_ = false;
    bool waits_in_vain_ = false;
    bool spins_for_ever_ = false;
};

}  // namespace tribeam
