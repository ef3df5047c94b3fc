#include "session/input.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/console.hpp"
#include "chips/disc/disc_system.hpp"
#include "media/disc/disc_image.hpp"
#include "media/rom.hpp"
#include "media/snapshot.hpp"
#include "media/tape/tape_file.hpp"
#include "resident/sketch_file.hpp"
#include "scene/lists/read_list.hpp"
#include "session/bare_start.hpp"
#include "session/disc_program.hpp"
#include "session/drive_bay.hpp"
#include "session/film_file.hpp"
#include "session/scene_input.hpp"

namespace tribeam {
namespace {

// In this order: the machine, what is in its drives, its ROMs, and how its program is started.
class InputLoader {
public:
    explicit InputLoader(InputOptions options) : options_{std::move(options)} {}

    Input load() && {
        read_input_file();
        make_machine();
        insert_media();
        fit_roms();
        if (input_.start == Input::Start::power_on) plan_start();
        return std::move(input_);
    }

private:
    [[nodiscard]] bool input_is(Medium medium) const { return file_ && file_->medium == medium; }

    MediaFile read(const std::filesystem::path& path, std::optional<Medium> wanted) {
        MediaFile file = read_media_file(path, wanted);
        if (!file.set.members.empty() && path == file.on_host) {
            input_.notes.push_back(
                fmt::format("{} has {} to choose from, and this is the first; name another as in '{}'",
                            path.string(), file.set.members.size(), file.set.members[1].string()));
        }
        return file;
    }

    void read_input_file() {
        if (options_.is_scene() || options_.resident) return;
        // A disc or tape with no INPUT beside it is the INPUT.
        std::optional<Medium> wanted;
        if (MediaOptions& media = options_.media;
            !options_.path && !options_.is_basic && options_.roms.empty()) {
            wanted = media.disc ? Medium::disc : Medium::tape;
            options_.path = std::exchange(media.disc ? media.disc : media.tape, {});
        }
        if (!options_.path) return refuse_addresses(options_.program);

        const std::string name = options_.path->string();
        if (is_list_file(*options_.path) && options_.program.load)
            throw InputError{name, "a triangle list or profile, and --load is for a binary"};
        file_ = read(*options_.path, wanted);
        file_->medium = wanted.value_or(file_->medium);
        if (input_is(Medium::screen))
            options_.program.screen_mode = std::exchange(options_.scene.screen.mode, {});
        if (has_scene_options(options_.scene))
            warn(name + ": not a scene, so the scene and model options are ignored");
        refuse_addresses(*file_, options_.program);
    }

    void make_machine() {
        const ProgramOptions& program = options_.program;
        if (!file_ && options_.is_scene()) {
            input_ = play(load_show(options_), program.crtc_or_usual());
        } else if (options_.resident) {
            input_.name = options_.resident == Resident::volumes ? "volumes" : "slideshow";
            input_.machine =
                resident_machine(*options_.resident, program.crtc_or_usual(), program.ram_kb_or_usual());
            input_.symbols = resident_symbols(*options_.resident);
            if (options_.sketch) start_with_sketch(*options_.sketch);
        } else if (!file_ || input_is(Medium::disc) || input_is(Medium::tape)) {
            input_.name = options_.is_basic || options_.roms.empty() ? "basic" : options_.roms.front();
            input_.machine = power_on_machine(program.crtc_or_usual(), program.ram_kb_or_usual());
            input_.start = Input::Start::power_on;
        } else {
            input_.machine = load_program(*file_, program, warn);
            if (input_is(Medium::screen)) input_.start = Input::Start::still;
            if (input_is(Medium::binary))
                input_.load_address = place_binary(file_->name(), file_->bytes, program).load;
            if (input_is(Medium::snapshot)) {
                input_.snapshot_roms = roms_in_snapshot(file_->name(), file_->bytes);
                input_.own_symbols = symbols_in_snapshot(file_->name(), file_->bytes);
            }
        }
        if (file_) {
            input_.name = file_->name();
            input_.files.push_back(file_->on_host);
        }
        if (input_is(Medium::snapshot)) return;
        input_.machine.model = program.model_or_usual();
        input_.machine.has_disc_interface =
            facts_of(input_.machine.model).has_disc_drive || input_.machine.discs.drives[0].disc;
    }

    void start_with_sketch(const std::filesystem::path& path) {
        give_sketch(input_.machine,
                    read_sketch(path, [this](const std::string& note) { input_.notes.push_back(note); }));
        input_.files.push_back(path);
    }

    void insert_media() {
        const MediaOptions& media = options_.media;
        if (input_is(Medium::disc) && media.disc)
            throw InputError{"--disc", "INPUT is in drive A; use --disc-b"};
        if (input_.reads_own_disc && media.disc)
            throw InputError{"--disc", "the film reads its own disc in drive A; use --disc-b"};
        if (input_is(Medium::tape) && media.tape) throw InputError{"--tape", "INPUT is in the tape deck"};
        if (input_is(Medium::disc)) insert_disc(0, *file_);
        if (input_is(Medium::tape)) insert_tape(*file_);
        if (media.disc) insert_disc(0, read(*media.disc, Medium::disc));
        if (media.disc_b) insert_disc(1, read(*media.disc_b, Medium::disc));
        if (media.tape) insert_tape(read(*media.tape, Medium::tape));
        if (media.needs_drives) input_.machine.has_disc_interface = true;
        if (media.needs_a_disc && !input_.machine.discs.drives[0].disc) insert_disc(0, disc_with("", {}));
    }

    void insert_disc(int drive, const MediaFile& file) {
        input_.files.push_back(file.on_host);
        input_.disc_names.at(drive) = file.path.filename().string();
        if (drive == 0) input_.set = file.set;
        insert_disc(drive, decode_disc(file.name(), file.bytes, warn));
    }

    void insert_disc(int drive, Disc disc) {
        DiscSystemState& discs = input_.machine.discs;
        if (input_is(Medium::snapshot) && !input_.machine.has_disc_interface)
            warn(input_.name + ": this CPC started without a disc interface, so BASIC will not see the disc");
        if (discs.drives.at(drive).is_written) {
            warn(fmt::format(
                "{}: what the program wrote to drive {} leaves with its disc; first run it with --save-disc",
                input_.name, drive_letter(drive)));
        }
        input_.machine.has_disc_interface = true;
        if (discs.drives.at(drive).disc) {
            // The program sees a snapshot's disc being changed.
            DiscSystem system{discs};
            system.insert(drive, std::move(disc));
            discs = system.state();
            return;
        }
        // Other emulators' snapshots leave the disc out. It was there all along, so nothing must signal a
        // change.
        discs.drives[drive].disc = std::move(disc);
        for (std::size_t unit = drive; unit < discs.fdc.units.size(); unit += discs.drives.size())
            discs.fdc.units[unit].was_ready = discs.drives[drive].is_ready(discs.motor);
    }

    void insert_tape(const MediaFile& file) {
        input_.files.push_back(file.on_host);
        input_.machine.tape.tape = decode_tape(file.name(), file.bytes, warn);
        input_.machine.tape.position = {};
        if (input_.set.members.empty()) input_.set = file.set;
    }

    // The folder's give way to a snapshot's, and those to --rom. Our own programs need none.
    void fit_roms() {
        MachineState& machine = input_.machine;
        const Roms given = load_roms(options_.roms, input_.files);
        if (given.upper.contains(amsdos_rom)) machine.has_disc_interface = true;
        const RomFolder folder{options_.rom_folder};
        try {
            if (input_.symbols.empty() && input_.start != Input::Start::still)
                input_.roms = folder.load(machine.model, machine.has_disc_interface, input_.files);
        } catch (const InputError& error) {
            // A program that is already in RAM may need no ROM.
            if (input_.start == Input::Start::power_on) throw;
            warn(error.what());
        }
        input_.roms.overlay(input_.snapshot_roms);
        input_.roms.overlay(given);
        input_.rom_advice = folder.advice(machine.model, machine.has_disc_interface, input_.roms);
    }

    void plan_start() {
        // With --rom alone the machine is only switched on, whatever those images are.
        if (!file_ && !options_.is_basic) return;
        if (options_.is_scripted && (!file_ || options_.stops_at_prompt)) return;
        const auto& drives = input_.machine.discs.drives;
        const bool has_amsdos = input_.roms.upper.contains(amsdos_rom);
        const bool can_boot = has_basic(input_.roms) && (has_amsdos || (!drives[0].disc && !drives[1].disc));
        if (input_is(Medium::disc) && !options_.stops_at_prompt) return plan_disc_start(can_boot);
        if (!can_boot) throw needs_roms(input_is(Medium::tape) ? "a tape" : "BASIC");
        if (input_is(Medium::tape) && !options_.stops_at_prompt) plan_tape_start(has_amsdos);
    }

    void plan_disc_start(bool can_boot) {
        MachineState& machine = input_.machine;
        const DiscProgram program =
            program_on(*machine.discs.drives[0].disc, file_->path.filename().string());
        const std::string command = program.command();
        if (can_boot) {
            input_.keys = command + "{RETURN}";
            note(program.file || program.is_cpm ? "starting it with " + command
                                                : choices_of(program) +
                                                      ", so here is the catalogue; start one with "
                                                      "--type 'RUN\"NAME{RETURN}'");
            return;
        }
        if (!program.is_binary()) {
            throw needs_roms(program.file     ? fmt::format("{} is in BASIC, which", program.file->name)
                             : program.is_cpm ? "a system disc, and |CPM"
                                              : choices_of(program) + ", and BASIC's prompt");
        }
        const MachineState booting = std::exchange(
            machine, usual_machine(options_.program.crtc_or_usual(), options_.program.ram_kb_or_usual()));
        machine.model = booting.model;
        machine.discs = booting.discs;
        machine.tape = booting.tape;
        start_without_roms(input_.name, *program.file, machine);
        wind_to_field_start(machine);
        input_.roms = {};
        input_.start = Input::Start::bare_disc;
        note(fmt::format("starting {} without ROMs", program.file->name));
    }

    // The firmware empties the keyboard's buffer before it asks for a key. SHIFT passes the time until then.
    void plan_tape_start(bool has_amsdos) {
        input_.keys = fmt::format("{}RUN\"{{RETURN}}{{SHIFT*6}}{{SPACE}}", has_amsdos ? "|TAPE{RETURN}" : "");
        note(fmt::format("starting it with {}RUN\"", has_amsdos ? "|TAPE and " : ""));
    }

    static std::string choices_of(const DiscProgram& program) {
        if (program.choices.empty()) return "it has no file that RUN would start";
        return fmt::format("it has several programs ({})", fmt::join(program.choices, ", "));
    }

    [[nodiscard]] InputError needs_roms(const std::string& what) const {
        return {input_.name, fmt::format("{} needs the CPC's ROMs: {}", what, input_.rom_advice)};
    }

    void note(const std::string& text) { input_.notes.push_back(input_.name + ": " + text); }

    InputOptions options_;
    std::optional<MediaFile> file_;  // INPUT, unless it is a scene
    Input input_;
};

}  // namespace

bool InputOptions::is_film() const {
    return path && !is_stream() && is_film_file(*path);
}

PlayerOptions InputOptions::player() const {
    PlayerOptions player = path ? player_for(*path, scene) : scene.compile.player;
    if (!path) player.keeps_to_ram = !scene.compile.steps;
    if (program.ram_kb || program.model) player.ram_kb = program.ram_kb_or_usual();
    return player;
}

Input load_input(InputOptions options) {
    return InputLoader{std::move(options)}.load();
}

}  // namespace tribeam
