#include "session/refitter.hpp"

#include <fmt/core.h>

#include "media/rom.hpp"
#include "media/snapshot.hpp"

namespace tribeam {
namespace {

// Most snapshots have no disc or tape, and their programs expect those that were there.
void keep_media(const MachineState& old, MachineState& machine) {
    DiscSystemState& discs = machine.discs;
    for (std::size_t n = 0; n < discs.drives.size(); ++n) {
        if (discs.drives[n].disc || !old.discs.drives[n].disc) continue;
        discs.drives[n].disc = old.discs.drives[n].disc;
        discs.drives[n].is_written = old.discs.drives[n].is_written;
        for (std::size_t unit = n; unit < discs.fdc.units.size(); unit += discs.drives.size())
            discs.fdc.units[unit].was_ready = discs.drives[n].is_ready(discs.motor);
    }
    if (machine.tape.tape) return;
    machine.tape.tape = old.tape.tape;
    machine.tape.position = old.tape.position;
}

}  // namespace

Refitter::Refitter(const InputOptions& options, Input& input, const csl::Script& script, Warn warn)
    : options_{options},
      input_{input},
      warn_{std::move(warn)},
      inserts_discs_{script.has<csl::InsertDisc>()},
      chosen_crtc_{options.program.crtc},
      chosen_ram_kb_{options.program.ram_kb},
      is_about_to_boot_{input.start == Input::Start::power_on} {
    std::vector<std::filesystem::path> files;
    chosen_roms_ = load_roms(options.roms, files);
}

void Refitter::apply(const csl::Refit& refit, MachineState& machine) {
    std::visit([&](const auto& change) { fit(change, machine); }, refit);
}

void Refitter::before_running() {
    has_run_ = true;
    if (!std::exchange(is_about_to_boot_, false)) return;
    const bool lacks_amsdos =
        has_basic(input_.roms) && inserts_discs_ && !input_.roms.upper.contains(amsdos_rom);
    if (input_.roms.lower.empty() || lacks_amsdos)
        throw InputError{"booting needs the CPC's ROMs", input_.rom_advice};
}

void Refitter::fit(const csl::Reset& reset, MachineState& machine) {
    refuse_for_scene();
    MachineState fresh =
        power_on_machine(machine.video.crtc.type, static_cast<int>(machine.memory.ram.size() / 1024));
    fresh.model = machine.model;
    fresh.has_disc_interface = machine.has_disc_interface;
    if (!reset.is_hard) fresh.memory.ram = machine.memory.ram;
    keep_media(machine, fresh);
    machine = std::move(fresh);
    find_roms(machine);
    is_about_to_boot_ = true;
}

void Refitter::fit(const csl::SelectCrtc& crtc, MachineState& machine) {
    chosen_crtc_ = static_cast<CrtcType>(crtc.type);
    if (machine.video.crtc.type == chosen_crtc_) return;
    if (is_about_to_boot_) {
        const MachineState fresh = power_on_machine(*chosen_crtc_, 64);
        machine.video = fresh.video;
        machine.monitor = fresh.monitor;
        return;
    }
    // Opening a snapshot on another type is the same job: the registers and the counters carry over.
    const MachineState moved =
        decode_snapshot(input_.name, encode_snapshot(machine, SnapshotVersion::v3), chosen_crtc_, warn_);
    machine.video = moved.video;
    machine.monitor = moved.monitor;
}

void Refitter::fit(const csl::SelectModel& model, MachineState& machine) {
    if (machine.model == model.model) return;
    refuse_for_scene();
    const auto& drives = machine.discs.drives;
    machine.model = model.model;
    machine.memory.ram.resize(chosen_ram_kb_.value_or(facts_of(model.model).ram_kb) * 1024);
    machine.has_disc_interface = facts_of(model.model).has_disc_drive || inserts_discs_ || drives[0].disc ||
                                 drives[1].disc || chosen_roms_.upper.contains(amsdos_rom);
    // A program that has not started yet can move to the other computer.
    if (!has_run_) return find_roms(machine);
    input_.snapshot_roms = {};
    fit(csl::Reset{}, machine);
}

void Refitter::fit(const csl::SelectRam& ram, MachineState& machine) {
    if (static_cast<std::size_t>(ram.kb) * 1024 < machine.memory.ram.size()) refuse_for_scene();
    chosen_ram_kb_ = ram.kb;
    machine.memory.ram.resize(ram.kb * 1024);
}

void Refitter::fit(const csl::FitRom& rom, MachineState& machine) {
    std::vector<std::filesystem::path> files;
    chosen_roms_.overlay(
        load_roms({(rom.upper ? fmt::format("{}=", *rom.upper) : "") + rom.file.string()}, files));
    if (chosen_roms_.upper.contains(amsdos_rom)) machine.has_disc_interface = true;
    find_roms(machine);
}

void Refitter::fit(const csl::LoadSnapshot& snapshot, MachineState& machine) {
    refuse_for_scene();
    const MediaFile file = read_media_file(snapshot.file, Medium::snapshot);
    MachineState loaded = decode_snapshot(file.name(), file.bytes, chosen_crtc_, warn_);
    loaded.memory.ram.resize(
        std::max<std::size_t>(loaded.memory.ram.size(), chosen_ram_kb_.value_or(0) * 1024));
    loaded.has_disc_interface = loaded.has_disc_interface || inserts_discs_;
    keep_media(machine, loaded);
    machine = std::move(loaded);
    input_.snapshot_roms = roms_in_snapshot(file.name(), file.bytes);
    find_roms(machine);
    is_about_to_boot_ = false;
}

// The folder's give way to a snapshot's, and those to the ones that were asked for.
void Refitter::find_roms(const MachineState& machine) {
    const RomFolder folder{options_.rom_folder};
    std::vector<std::filesystem::path> files;
    input_.roms = folder.load(machine.model, machine.has_disc_interface, files);
    input_.roms.overlay(input_.snapshot_roms);
    input_.roms.overlay(chosen_roms_);
    input_.rom_advice = folder.advice(machine.model, machine.has_disc_interface, input_.roms);
}

void Refitter::refuse_for_scene() const {
    if (options_.is_scene())
        throw InputError{input_.name, "a scene is only in RAM, and would be lost; export it as a disc"};
}

}  // namespace tribeam
