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
    if (resident == Resident::volumes)
        waiting_places_ = {input.symbols.at("key_wait"), input.symbols.at("frame_erase")};
    for (const std::uint16_t address : waiting_places_) machine.probe(address);
}

void HostSystem::on_probe(std::uint16_t address, Microseconds /*time*/) {
    if (address == restart_address) has_quit_ = true;
    if (typist_.has_finished() && std::ranges::count(waiting_places_, address) > 0) wants_more_keys_ = true;
}

}  // namespace tribeam
