#include "session/host_system.hpp"

#include "base/console.hpp"
#include "media/byte_reader.hpp"
#include "media/rom.hpp"

namespace tribeam {
namespace {

InputError folder_is_no_disc() {
    return {
        "--files",
        "a folder serves only machine code that loads and saves whole files, and BASIC needs a real disc: "
        "put the files on one with tribeam export, and use --disc and --save-disc"};
}

}  // namespace

HostSystem::HostSystem(const RunOptions& options, const Input& input, Machine& machine, const Typist& typist)
    : typist_{typist} {
    const std::optional<Resident> resident = options.input.resident;
    if (!options.files && !resident) return;
    if (options.input.is_scene()) throw InputError{"--files", "a scene uses no disc"};
    if (input.start == Input::Start::bare_disc)
        throw InputError{"--files", "INPUT is a disc, with files of its own"};
    if (input.start == Input::Start::power_on && has_basic(input.roms)) throw folder_is_no_disc();

    const std::filesystem::path folder = options.files.value_or(".");
    std::error_code ignored;
    if (resident == Resident::slideshow && !std::filesystem::is_directory(folder, ignored)) {
        throw InputError{folder.string(), "there is no such folder"};
    }
    make_folder(folder);
    disc_.emplace(folder, warn);
    // In the window the user sees the program's own message, and can try again.
    if (options.headless) disc_->be_strict();
    for (const std::uint16_t vector : FolderDisc::vectors) {
        machine.serve(vector, [this](Z80State& cpu, Memory& memory) { serve(cpu, memory); });
    }

    if (!resident) return;
    machine.observe(*this);
    machine.probe(restart_address);
    if (resident != Resident::volumes) return;
    machine.probe(key_wait_ = input.symbols.at("key_wait"));
    machine.probe(spin_loop_ = input.symbols.at("frame_erase"));
    machine.probe(replace_question_ = input.symbols.at("asks_to_replace"));
    if (options.headless) machine.probe(load_failure_ = input.symbols.at("load_failed"));
}

// A snapshot may turn out to hold BASIC, whose calls come from the upper ROM.
void HostSystem::serve(Z80State& cpu, Memory& memory) {
    const int callers_slot = static_cast<int>(little_endian(memory.read_ram(cpu.sp, 2)) / block_size);
    const bool is_for_a_file = cpu.pc != FolderDisc::text_on && cpu.pc != FolderDisc::text_off;
    if (is_for_a_file && callers_slot == 3 && memory.rom_enabled_in(3)) refusal_ = folder_is_no_disc();
    try {
        if (!refusal_) disc_->serve(cpu, memory);
    } catch (const InputError& error) {
        refusal_ = error;
    }
}

void HostSystem::on_probe(std::uint16_t address, Microseconds /*time*/) {
    if (address == restart_address) has_quit_ = true;
    if (address == load_failure_ && !refusal_)
        warn("--type: L was given a name that is missing from the folder, or is not a profile");
    if (address == key_wait_ && last_probe_ != key_wait_) asks_to_replace_ = last_probe_ == replace_question_;
    last_probe_ = address;
    if (!typist_.has_finished()) return;
    if (address == key_wait_) waits_in_vain_ = true;
    if (address == spin_loop_) spins_for_ever_ = true;
}

}  // namespace tribeam
