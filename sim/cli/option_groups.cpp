#include "cli/option_groups.hpp"

#include "cli/option_kinds.hpp"

namespace tribeam {
namespace {

constexpr std::int64_t most_fields = 400'000'000;  // their picoseconds fit in 63 bits

Point parse_screen_size(const std::string& word) {
    const std::vector<std::string> parts =
        CLI::detail::split(replaced(CLI::detail::to_lower(word), "×", "x"), 'x');
    if (parts.size() != 2)
        throw InputError{"--screen", fmt::format("'{}' is not a size such as 160x200", word)};
    const auto side = [&](int i) {
        return parse_decimal<int>("--screen", CLI::detail::trim_copy(parts[i]), 1, 9999);
    };
    return {side(0), side(1)};
}

void add_screen_options(CLI::App& command, SceneOptions& scene) {
    add_choice(command, "--mode", scene.screen.mode, Choices<int>{{"0", 0}, {"1", 1}, {"2", 2}},
               "16, 4 or 2 pens (1, or a picture's own); also the mode of a .scr");
    command
        .add_option_function<std::string>(
            "--screen", [&](const std::string& word) { scene.screen.size = parse_screen_size(word); },
            "In the mode's pixels (64 bytes by 256 lines, or a picture's own)")
        ->type_name("WxH");
    command.add_flag("--clip", scene.screen.clips,
                     "A triangle list may leave the screen, and is cut at its edges");
    add_path(command, "--background", scene.background, "F.scr|F.png", "A picture that erasing restores");
}

void add_model_options(CLI::App& command, SceneOptions& scene) {
    command.option_defaults()->group("Mesh or profile");
    add_number(command, "--steps", scene.compile.steps, 1, max_steps,
               "Frames in one loop (as many as fit, up to 64)");
    add_real(command, "--fps", scene.compile.fps, 0, 50, "N",
             "Simplify until it runs this fast; 0 keeps every triangle (3)");
    add_real(command, "--perspective", scene.compile.view.perspective, 1, 120, "DEGREES",
             "Field of view (parallel projection)");
    add_real(command, "--tilt", scene.compile.view.tilt, -90, 90, "DEGREES",
             "How far above it the camera is (25)");
    add_real(command, "--yaw", scene.compile.view.yaw, -360, 360, "DEGREES",
             "How far it is turned at the start (-35)");
    add_numbers(command, "--spin", scene.compile.view.spin, -16, 16, "X,Y,Z",
                "Whole turns about each axis in a loop (0,1,0)");
    add_numbers(command, "--light", scene.compile.view.light, -1000, 1000, "X,Y,Z",
                "Where the light is: right, up, towards the viewer");
    command
        .add_option_function<std::string>(
            "--camera", [&](const std::string& name) { scene.compile.view.camera = name; },
            "Film through the model's own camera: its first, or the one named")
        ->type_name("[NAME]")
        ->expected(0, 1);
    add_real(command, "--zoom", scene.compile.view.zoom, 0.01, 100, "X", "Size against the usual fit (1)");
    add_numbers(command, "--centre", scene.compile.view.centre, -9999, 9999, "X,Y",
                "The pixel for the model's middle (the screen's)");
    add_choice(command, "--up", scene.model.up, Choices<UpAxis>{{"y", UpAxis::y}, {"z", UpAxis::z}},
               "The file's upright axis (what is usual for its format)");
    command.add_flag("--series", scene.model.series, "INPUT is one of a numbered series of shapes");
    add_real(command, "--sweep", scene.model.sweep, 0, 360, "DEGREES", "How far a profile goes round (360)");
    add_number(command, "--meridians", scene.model.meridians, 1, 1024, "A profile's copies round the axis");
}

void parse_hold(const std::string& word, PlayerOptions& player) {
    constexpr int longest = 3000;
    const std::optional<std::int64_t> fields = parse_integer(word);
    player.holds_evenly = CLI::detail::to_lower(word) == "even";
    if (!player.holds_evenly && (!fields || *fields < 1 || *fields > longest))
        throw InputError{
            "--hold", fmt::format("'{}' is neither even nor a number of fields from 1 to {}", word, longest)};
    player.hold = static_cast<int>(fields.value_or(1));
}

// Those that each part of a film may have its own of.
void add_scene_options(CLI::App& command, SceneOptions& scene) {
    command.option_defaults()->group("Scene");
    PlayerOptions& player = scene.compile.player;
    add_choice(command, "--player", player.kind,
               Choices<PlayerKind>{{"triangles", PlayerKind::triangles},
                                   {"baked", PlayerKind::baked},
                                   {"polygons", PlayerKind::polygons}},
               "The firmware: baked trades memory for speed, and polygons suits long films (triangles)")
        ->each([&scene](const std::string&) { scene.names_player = true; });
    add_choice(command, "--format", scene.format, Choices<SceneFormat>{{"niccc", SceneFormat::niccc}},
               "INPUT is a polygon stream, whatever its name");
    add_choice(command, "--edges", player.edges,
               Choices<EdgeRule>{{"tight", EdgeRule::tight}, {"article", EdgeRule::article}},
               "The fill rule (tight)");
    add_choice(command, "--erase", player.erase,
               Choices<EraseMethod>{{"rect", EraseMethod::rect},
                                    {"triangles", EraseMethod::triangles},
                                    {"screen", EraseMethod::screen}},
               "How the old frame goes (rect)");
    add_choice(command, "--buffers", player.buffers, Choices<int>{{"1", 1}, {"2", 2}},
               "Pages; 1 shows the flicker (2)");
    add_numbers(command, "--inks", scene.compile.inks, 0, colour_count - 1, "A,B,...",
                "A firmware colour for each of the mode's pens, from pen 0 on (chosen to suit)");
    add_screen_options(command, scene);
    command
        .add_option_function<std::string>(
            "--hold", [&](const std::string& word) { parse_hold(word, scene.compile.player); },
            "Every frame stays up for at least N fields; even takes the slowest frame's number")
        ->type_name("N|even");
    command.add_flag("--build-up", player.builds_up,
                     "Draw each picture triangle by triangle, at its file's pace");
    add_model_options(command, scene);
}

void parse_scene_flags(const std::string& flags, SceneOptions& scene) {
    CLI::App part;
    part.set_help_flag();
    part.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    part.allow_extras();
    add_scene_options(part, scene);
    try {
        part.parse(flags);
    } catch (const CLI::ParseError& error) {
        throw InputError{"options", error.what()};
    }
    if (!part.remaining().empty()) {
        throw InputError{
            "options",
            fmt::format("'{}' is not an option of a scene or model, which are all that a part takes",
                        printable(part.remaining().front(), 40))};
    }
}

void add_debug_options(CLI::App& command, DebugOptions& debug) {
    command.option_defaults()->group("Debugging");
    CLI::Option* wave = add_path(command, "--wave", debug.wave, "F.fst|F.vcd",
                                 "Z80, video, devices and beam, with a GTKWave layout");
    command.add_option("--from", debug.from, "Where the waveform starts")
        ->type_name("FIELD[:LINE[:US]]")
        ->needs(wave);
    command.add_option("--to", debug.to, "Where it ends, not included")
        ->type_name("FIELD[:LINE[:US]]")
        ->needs(wave);
    CLI::Option* trigger =
        command.add_option("--trigger", debug.trigger, fmt::format("What opens it: {}", condition_forms));
    trigger->type_name("WHEN")->needs(wave);
    add_number(command, "--history", debug.history_lines, 0, 2 * Monitor::longest_field,
               "Lines before the trigger (64)")
        ->needs(trigger);
    add_numbers(command, "--why", debug.why, -999, 9999, "X,Y",
                "What wrote that pixel of the last field, and set its ink, mode and start address");
    add_path(command, "--profile", debug.profile, "FILE",
             "Each routine's time: for speedscope if .json, else for callgrind");
    add_repeatable(command, "--symbols", debug.symbol_files, "FILE", "Your program's labels");
    add_repeatable(command, "--listing", debug.listings, "FILE",
                   "Your program's lines, from rasm -map, sjasmplus --lst, pasmo -d or GNU as -al");
    add_repeatable(command, "--break", debug.breakpoints, "WHEN",
                   "Pause the window there, or end a headless run; WHEN is as for --trigger");
    command.add_flag("--no-stored-breaks", debug.ignores_stored_breakpoints,
                     "Ignore the breakpoints in a snapshot or a symbol file");
}

}  // namespace

void add_chip_options(CLI::App& command, InputOptions& input) {
    command.option_defaults()->group("Machine");
    using enum CpcModel;
    add_choice(command, "--cpc", input.program.model,
               Choices<CpcModel>{{"464", cpc464}, {"664", cpc664}, {"6128", cpc6128}},
               "The model, with its ROMs and RAM (6128, or a snapshot's own)");
    using enum CrtcType;
    add_choice(
        command, "--crtc", input.program.crtc,
        Choices<CrtcType>{{"0", hd6845s}, {"1", um6845r}, {"2", mc6845}, {"3", plus_asic}, {"4", pre_asic}},
        "CRTC type (1, or a snapshot's own)");
    add_choice(command, "--ram", input.program.ram_kb, Choices<int>{{"64", 64}, {"128", 128}, {"576", 576}},
               "KB of RAM (the model's, or a snapshot's own)");
}

void add_rom_options(CLI::App& command, InputOptions& input) {
    command.option_defaults()->group("Machine");
    add_path(command, "--roms", input.rom_folder, "DIR",
             "Holds cpc6128.rom, amsdos.rom and so on ($TRIBEAM_ROMS, or ~/.local/share/tribeam/roms)");
}

void add_media_options(CLI::App& command, RunOptions& options) {
    add_rom_options(command, options.input);
    add_repeatable(command, "--rom", options.input.roms, "FILE",
                   "Your own ROM image; N=FILE for upper ROM N");
    MediaOptions& media = options.input.media;
    add_path(command, "--disc", media.disc, "F.dsk", "The disc in drive A");
    add_path(command, "--disc-b", media.disc_b, "F.dsk", "The disc in drive B");
    add_path(command, "--tape", media.tape, "F.cdt|F.wav", "The tape in the deck");
    add_path(command, "--script", options.script, "F.csl",
             "Drive the run from a CPC Script Language file, and obey SSM codes");
    add_path(command, "--save-disc", options.outputs.save_disc, "F.dsk",
             "Drive A's disc at the end; an empty drive starts with a blank one")
        ->group("Output");
}

CLI::Option* add_input_options(CLI::App& command, InputOptions& input) {
    CLI::Option* path = add_path(command, "INPUT", input.path, "FILE",
                                 "A mesh, profile, triangle list, polygon stream, film, disc, tape, zip "
                                 "file, snapshot, binary or screen");

    add_scene_options(command, input.scene);
    add_path(command, "--music", input.scene.music, "F.ym", "A tune for the Z80 to play, in a loop")
        ->group("Scene");
    input.parse_scene_flags = parse_scene_flags;
    // --camera takes the next word as its NAME, which may really be INPUT.
    command.callback([&input] {
        std::optional<std::string>& camera = input.scene.compile.view.camera;
        if (!input.path && camera && !camera->empty()) input.path = std::exchange(*camera, {});
    });

    add_chip_options(command, input);
    add_number(command, "--load", input.program.load, 0, 0xffff,
               "Where a binary goes: 0x8000, &8000 or #8000")
        ->type_name("ADDR");
    add_number(command, "--entry", input.program.entry, 0, 0xffff, "Where it starts (the load address)")
        ->type_name("ADDR");
    return path;
}

void add_core_option(CLI::App& command, std::optional<std::filesystem::path>& core) {
    add_path(command, "--core", core, "F.toml", "Your own CRTC, Gate Array or both, in place of our RTL");
}

void add_running_options(CLI::App& command, RunOptions& options) {
    add_choice(command, "--engine", options.machine.engine,
               Choices<Engine>{{"cosim", Engine::cosim}, {"model", Engine::model}},
               "RTL checked by the models, or the models alone (cosim)");
    add_choice(command, "--pixels-per-clock", options.machine.pixels_per_clock,
               Choices<int>{{"1", 1}, {"16", 16}}, "The RTL's width; 1 is what an FPGA runs (16)");
    add_core_option(command, options.core);
    command.add_flag_callback(
        "--keep-going", [&] { options.machine.own_core.policy = CoreUse::keep_going; },
        "List your core's differences, and do not stop at the first");
    add_path(command, "--files", options.files, "DIR", "The folder that stands in for the disc");
    command.add_option_function<std::string>(
        "--type", [&](const std::string& keys) { options.keys = keys; },
        "Keys to press: text, {RETURN}, {SHIFT+LEFT}, {DOWN*12}");

    command.option_defaults()->group("Window");
    command.add_flag("--mute", options.window.is_muted, "No sound from the speaker");
    command.add_flag("--no-fast-load", options.window.loads_in_real_time,
                     "Keep to real time while a disc or tape loads");

    command.option_defaults()->group("Stopping");
    command.add_flag("--headless", options.headless, "No window, no pacing");
    add_number(command, "--fields", options.fields, 1, most_fields, "Stop after N fields");
    add_number(command, "--frames", options.frames, 1, most_fields,
               "Stop when N frames have each been shown for a whole field");

    command.option_defaults()->group("Output");
    OutputOptions& outputs = options.outputs;
    add_path(command, "--screenshot", outputs.screenshot, "F.png", "The last whole field, 768x544");
    add_path(command, "--save", outputs.save, "F.sna", "The machine at the end");
    add_path(command, "--pages", outputs.pages, "DIR", "Each frame's 16 KB: 0000.bin, 0001.bin...");
    add_path(command, "--report", outputs.report, "F.json", "Each frame's times, and the checks' results");
    add_path(command, "--audio", outputs.audio, "F.wav", "The sound of the whole run, in 16-bit stereo");
    add_path(command, "--differences", outputs.differences, "DIR",
             "A short program and a waveform for each of your core's (beside --report)");
    add_debug_options(command, options.debug);
}

}  // namespace tribeam
