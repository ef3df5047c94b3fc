#include "cli/command_line.hpp"

#include <fmt/format.h>

#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "base/suggestion.hpp"
#include "cli/commands.hpp"
#include "cli/option_groups.hpp"
#include "cli/option_kinds.hpp"

namespace tribeam {
namespace {

constexpr std::int64_t most_gif_fields = 30'000;

void add_run(CLI::App& app, RunOptions& options) {
    CLI::App& command = *app.add_subcommand(
        "run", "Run a scene, disc, tape, snapshot, binary or screen; without INPUT, a built-in scene");
    command.footer("Example:\n  tribeam run examples/firs.obj --headless --frames 8 --screenshot firs.png");
    CLI::Option* path = add_input_options(command, options.input);
    command.add_flag("--watch", options.watch, "Start again whenever INPUT is saved")->needs(path);
    add_media_options(command, options);
    add_running_options(command, options);
}

void add_basic(CLI::App& app, RunOptions& options) {
    CLI::App& command = *app.add_subcommand("basic", "Switch the CPC on, with your ROMs");
    command.footer("Example:\n  tribeam basic --cpc 664 --disc work.dsk --save-disc saved.dsk");
    command.callback([&options] { options.input.is_basic = true; });
    add_chip_options(command, options.input);
    add_media_options(command, options);
    add_running_options(command, options);
}

void add_resident(CLI::App& app, RunOptions& options, Resident program, const std::string& name,
                  const std::string& help, const std::string& example) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.footer("Example:\n  " + example);
    command.callback([&options, program] { options.input.resident = program; });
    if (program == Resident::volumes)
        add_path(command, "PROFILE", options.input.sketch, "F.csv",
                 "Start from this profile: a CSV with the columns radius and height");
    add_chip_options(command, options.input);
    add_running_options(command, options);
}

void add_running_commands(CLI::App& app, RunOptions& options) {
    add_run(app, options);
    add_basic(app, options);
    add_resident(app, options, Resident::volumes, "volumes",
                 "Sketch a profile on the Z80, and see it as a lit solid",
                 "tribeam volumes --files pictures");
    add_resident(app, options, Resident::slideshow, "slideshow", "Show the pictures that Volumes has saved",
                 "tribeam slideshow --files pictures");
}

CLI::App* add_export(CLI::App& app, ExportOptions& options) {
    CLI::App& command = *app.add_subcommand(
        "export",
        "Write a scene as a disc, snapshot, triangle list, listing, GIF or video; or your binary as a disc");
    command.footer("Example:\n  tribeam export examples/firs.obj --fps 10 -o firs.dsk");
    command
        .add_option_function<std::string>(
            "-o,--output", [&](const std::string& word) { options.output = word; }, "The file to write")
        ->type_name("F.dsk|sna|csv|asm|gif|mp4|webm")
        ->required();
    add_number(command, "--fields", options.fields, 1, most_gif_fields,
               "A GIF's or video's length (a scene's loop, or 250)");
    add_number(command, "--org", options.org, 0, 0xffff,
               "Write a scene, or with INPUT library the routines, as code for your program; -o is a folder")
        ->type_name("ADDR");
    add_number(command, "--back-page", options.back_page, 0, 0xffff,
               "With --org, the page beside 0xC000 (0x8000, or 0x4000 for an --org from 0x8000 up)")
        ->type_name("ADDR");
    CLI::Option* watch =
        command.add_flag("--watch", options.watch, "Export again whenever INPUT is saved, until Ctrl-C");
    watch->needs(add_input_options(command, options.input));
    add_rom_options(command, options.input);
    command
        .add_option_function<std::vector<std::string>>(
            "FILES",
            [&](const std::vector<std::string>& words) {
                options.further_files.assign(words.begin(), words.end());
            },
            "Further files to put on the disc")
        ->type_name("FILE")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    return &command;
}

CLI::App* add_info(CLI::App& app, InfoOptions& options) {
    CLI::App& command = *app.add_subcommand("info", "Say what a file holds, and what a scene costs on a CPC");
    command.footer("Example:\n  tribeam info examples/firs.obj --fps 10");
    command.add_flag("--json", options.json, "As one JSON object");
    add_input_options(command, options.input)->required();
    return &command;
}

void add_report_options(CLI::App& command, RegressOptions& options) {
    add_path(command, "--out", options.out, "DIR",
             "Gets index.html, junit.xml and summary.json (regression)");
    add_path(command, "--previous", options.previous, "DIR",
             "The run to compare with (the last one in --out)");
}

CLI::App* add_regress(CLI::App& app, RegressOptions& options) {
    CLI::App& command = *app.add_subcommand("regress", "Run the regression");
    command.footer("Example:\n  tribeam regress --suite nightly --minutes 20 --seed 7 --out tonight");
    command.add_option("--suite", options.suite, "Which tests (smoke, or with --core, core)")
        ->type_name("smoke|nightly|outside|core|F.toml");
    add_core_option(command, options.core);
    add_number(command, "--seed", options.seed, 0, UINT32_MAX, "Of the random programs (1)");
    add_number(command, "--jobs", options.jobs, 1, 1024, "Cases at once (one a core)");
    command.add_option("--shard", options.shard, "Every Nth case, from the Ith")->type_name("I/N");
    CLI::Option* minutes = add_real(command, "--minutes", options.minutes, 0, 100'000, "N",
                                    "Fill this time with random programs (the suite's)");
    add_number(command, "--rounds", options.rounds, 1, 100'000, "Or run this many rounds of them")
        ->excludes(minutes);
    add_number(command, "--crtc", options.crtc, 0, 4,
               "Only this type; the one that your own CRTC should match");
    command.add_option("--only", options.only, "Only this test or case; * stands for any text")
        ->type_name("NAME");
    add_choice(command, "--engine", options.engine,
               Choices<Engine>{{"cosim", Engine::cosim}, {"model", Engine::model}},
               "With model, programs run on the models alone, and random ones are skipped (cosim)");
    command.add_flag("--update", options.updates, "Store today's pictures and timings as the references");
    command.add_flag("--fail-fast", options.stops_at_failure, "Stop at the first failure");
    add_report_options(command, options);
    add_path(command, "--case", options.case_file, "FILE", "")->group("");

    CLI::App& merge = *command.add_subcommand("merge", "Make one report of several shards");
    merge.footer("Example:\n  tribeam regress merge shard1 shard2 --out all");
    merge.add_option("DIR", options.parts, "Their --out folders")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    add_report_options(merge, options);
    return &command;
}

CLI::App* add_bench(CLI::App& app, BenchOptions& options) {
    CLI::App& command =
        *app.add_subcommand("bench", "Measure the firmware and the simulator against their baselines");
    command.footer("Example:\n  tribeam bench --report bench.json");
    add_path(command, "--report,--json", options.report, "F.json", "The same figures, as JSON");
    add_number(command, "--rounds", options.rounds, 0, 99,
               "Of timing the simulator; 0 for the firmware alone (5)");
    add_number(command, "--memory-fields", options.memory_fields, 10, 10'000'000,
               "Length of the run that measures memory (50000)");
    add_path(command, "STREAM", options.stream, "F.niccc", "A polygon stream to time as well");
    add_path(command, "--music", options.music, "F.ym", "The tune to measure (the example film's)");
    add_core_option(command, options.core);
    return &command;
}

CLI::App* add_core(CLI::App& app, CoreOptions& options) {
    CLI::App& command = *app.add_subcommand("core", "Prepare your own RTL for --core");
    command.require_subcommand(1);
    command.footer("Example:\n  tribeam core init crtc.v && tribeam regress --core core.toml");
    CLI::App& init =
        *command.add_subcommand("init", "Read a core's ports, and write a first adapter and core.toml");
    init.footer("Example:\n  tribeam core init crtc.v gate_array/*.sv -o bench");
    init.add_option("FILES", options.init.files, "Its Verilog, SystemVerilog and VHDL")
        ->type_name("FILE")
        ->required();
    init.add_option("-o,--out", options.init.folder, "Where to write them (here)")->type_name("DIR");
    init.add_option("--top", options.init.tops,
                    "The module to use, if the files have others; twice for two chips")
        ->type_name("NAME")
        ->allow_extra_args(false);
    add_choice(
        init, "--socket", options.init.socket,
        Choices<Socket>{{"crtc", Socket::crtc}, {"gate_array", Socket::gate_array}, {"video", Socket::video}},
        "Where it goes (by its pins)");
    add_number(init, "--crtc", options.init.crtc, 0, 4, "The type that it means to be (by its name)");
    init.add_option("--verilator", options.init.verilator_options,
                    "An option that it needs, as in --verilator=-DCPC")
        ->type_name("OPTION")
        ->allow_extra_args(false);
    init.add_option("--ghdl", options.init.ghdl_options, "Likewise, as in --ghdl=-gKIND=0 for a generic")
        ->type_name("OPTION")
        ->allow_extra_args(false);

    CLI::App& build =
        *command.add_subcommand("build", "Check a core's ports and build it, without running it");
    build.footer("Example:\n  tribeam core build core.toml");
    add_path(build, "CORE", options.description, "F.toml", "The file that describes it")->required();
    return &command;
}

// For the first word that the innermost command did not know.
std::string suggestion(const CLI::App& app) {
    if (!app.get_subcommands().empty()) return suggestion(*app.get_subcommands().front());
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    }
    for (const std::string& word : app.remaining()) {
        if (const auto name = nearest_name(word.substr(0, word.find('=')), names))
            return "; did you mean " + *name + "?";
    }
    return " (see --help)";
}

}  // namespace

RunOptions parse_run_options(const std::vector<std::string>& words) {
    CLI::App app{"", "tribeam"};
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.require_subcommand(1);
    RunOptions options;
    add_running_commands(app, options);
    try {
        app.parse(std::vector<std::string>{words.rbegin(), words.rend()});
    } catch (const CLI::ParseError& error) {
        throw InputError{words.front(), error.what() + suggestion(app)};
    }
    return options;
}

int run_command_line(int argc, const char* const* argv) {
    CLI::App app{"tribeam: Z80 firmware on a co-simulation of the Amstrad CPC's video hardware", "tribeam"};
    app.set_version_flag("--version", "tribeam " TRIBEAM_VERSION);
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(34);

    RunOptions run_options;
    run_options.arguments.assign(argv, argv + argc);
    ExportOptions export_options;
    InfoOptions info_options;
    RegressOptions regress_options;
    BenchOptions bench_options;
    CoreOptions core_options;
    add_running_commands(app, run_options);
    const CLI::App* exporting = add_export(app, export_options);
    const CLI::App* info = add_info(app, info_options);
    const CLI::App* regress = add_regress(app, regress_options);
    const CLI::App* bench = add_bench(app, bench_options);
    const CLI::App* core = add_core(app, core_options);

    catch_stop_signals();
    try {
        app.parse(argc, argv);
        if (exporting->parsed()) return export_command(export_options);
        if (info->parsed()) return info_command(info_options);
        if (regress->got_subcommand("merge")) return merge_command(regress_options);
        if (regress->parsed()) return regress_command(regress_options);
        if (bench->parsed()) return bench_command(bench_options);
        if (core->got_subcommand("init")) return core_init_command(core_options.init);
        if (core->got_subcommand("build")) return core_build_command(*core_options.description);
        if (!app.get_subcommands().empty()) return run_command(run_options);
        complain(
            "name a command: run, basic, export, info, volumes, slideshow, regress, bench or core (see "
            "--help)");
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        complain(error.what() + suggestion(app));
    } catch (const InputError& error) {
        complain(error.what());
    } catch (const Stopped&) {
        show_progress({});
        return stopped_status();
    } catch (const std::bad_alloc&) {
        complain("there is not enough memory for that input");
    } catch (const std::filesystem::filesystem_error& error) {
        complain(error.path1().string() + ": " + error.code().message());
    }
    return exit_bad_input;
}

}  // namespace tribeam
