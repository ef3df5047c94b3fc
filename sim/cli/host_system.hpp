#pragma once

#include <optional>

#include "chips/typist.hpp"
#include "cli/commands.hpp"
#include "resident/folder_disc.hpp"

namespace tribeam {

// What the host does for a program in place of the CPC's firmware: it serves the disc, and sees it quit.
class HostSystem final : public Observer {
public:
    // Throws InputError.
    HostSystem(const RunOptions& options, const Input& input, Machine& machine, const Typist& typist);

    [[nodiscard]] bool has_quit() const { return has_quit_; }
    // Volumes has done all that was typed.
    [[nodiscard]] bool wants_more_keys() const { return wants_more_keys_; }

private:
    void on_probe(std::uint16_t address, Microseconds time) override;

    const Typist& typist_;
    std::optional<FolderDisc> disc_;
    std::vector<std::uint16_t> waiting_places_;
    bool has_quit_ = false;
    bool wants_more_keys_ = false;
};

}  // namespace tribeam
