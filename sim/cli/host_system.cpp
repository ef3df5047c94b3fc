#include "cli/host_system.hpp"

#include "cli/console.hpp"

namespace tribeam {

HostSystem::HostSystem(const RunOptions& options, const Input& input, Machine& machine, const Typist& typist)
    : typist_{typist} {
    const std::optional<Resident> resident = options.input.resident;
    if (!options.files && !resident) return;
    if (options.input.is_scene()) throw InputError{"--files", "a scene uses no disc"};

    const std::filesystem::path folder = options.files.value_or(".");
    std::error_code ignored;
    if (resident == Resident::slideshow && !std::filesystem::is_directory(folder, ignored)) {
        throw InputError{folder.string(), "there is no such folder"};
    }
    make_folder(folder);
    disc_.emplace(folder, warn);
    for (const std::uint16_t vector : FolderDisc::vectors) {
        machine.serve(vector, [this](Z80State& cpu, Memory& memory) { disc_->serve(cpu, memory); });
    }

    if (!resident) return;
    machine.observe(*this);
    machine.probe(restart_address);
    if (resident != Resident::volumes) return;
    machine.probe(key_wait_ = input.symbols.at("key_wait"));
    machine.probe(spin_loop_ = input.symbols.at("frame_erase"));
}

void HostSystem::on_probe(std::uint16_t address, Microseconds /*time*/) {
    if (address == restart_address) has_quit_ = true;
    if (!typist_.has_finished()) return;
    if (address == key_wait_) waits_in_vain_ = true;
    if (address == spin_loop_) spins_for_ever_ = true;
}

}  // namespace tribeam
