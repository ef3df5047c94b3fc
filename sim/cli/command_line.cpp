#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace tribeam {
namespace {

constexpr std::int64_t most_fields = 400'000'000;  // their picoseconds fit in 63 bits

template <typename Value>
using Choices = std::vector<std::pair<std::string, Value>>;

template <typename Target, typename Value>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target,
                        const Choices<Value>& choices, const std::string& help) {
    std::vector<std::string> words;
    for (const auto& choice : choices) words.push_back(choice.first);
    const std::string listed = fmt::format("{}", fmt::join(words, "|"));
    const auto choose = [=, &target](const std::string& word) {
        const auto choice =
            std::ranges::find(choices, CLI::detail::to_lower(word), &Choices<Value>::value_type::first);
        if (choice == choices.end())
            throw InputError{name, fmt::format("'{}' is not one of {}", word, listed)};
        target = choice->second;
    };
    return command.add_option_function<std::string>(name, choose, help)->type_name(listed);
}

// Decimal, or hexadecimal after 0x, & or #. A leading zero does not make it octal.
template <typename Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, std::optional<Number>& target,
                        std::int64_t low, std::int64_t high, const std::string& help) {
    const auto parse = [=, &target](const std::string& word) {
        std::string_view digits = word;
        int base = 10;
        for (const std::string_view prefix : {"0x", "0X", "&", "#"}) {
            if (!word.starts_with(prefix)) continue;
            digits.remove_prefix(prefix.size());
            base = 16;
        }
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
        if (error != std::errc{} || end != digits.end() || value < low || value > high) {
            throw InputError{name, fmt::format("'{}' is not a whole number from {} to {}", word, low, high)};
        }
        target = static_cast<Number>(value);
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("N");
}

CLI::Option* add_path(CLI::App& command, const std::string& name,
                      std::optional<std::filesystem::path>& target, const std::string& type,
                      const std::string& help) {
    const auto take = [name, &target](const std::string& word) {
        if (word.empty()) throw InputError{name, "the name is empty"};
        target = word;
    };
    return command.add_option_function<std::string>(name, take, help)->type_name(type);
}

void add_input_options(CLI::App& command, InputOptions& input) {
    add_path(command, "INPUT", input.path, "FILE",
             "A mesh, triangle list, snapshot, binary or screen; without it, a built-in scene");

    command.option_defaults()->group("Scene");
    PlayerOptions& player = input.scene.player;
    command.add_option("--player", "The firmware that draws the scene")
        ->type_name("triangles")
        ->check(CLI::IsMember({"triangles"}).description(""));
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
    add_number(command, "--steps", input.scene.steps, 1, max_steps,
               "Frames in one turn of a mesh (as many as fit, up to 64)");

    command.option_defaults()->group("Machine");
    using enum CrtcType;
    add_choice(
        command, "--crtc", input.program.crtc,
        Choices<CrtcType>{{"0", hd6845s}, {"1", um6845r}, {"2", mc6845}, {"3", plus_asic}, {"4", pre_asic}},
        "CRTC type (1, or a snapshot's own)");
    add_choice(command, "--ram", input.program.ram_kb, Choices<int>{{"64", 64}, {"128", 128}, {"576", 576}},
               "KB of RAM (128, or a snapshot's own)");
    add_number(command, "--load", input.program.load, 0, 0xffff,
               "Where a binary goes: 0x8000, &8000 or #8000")
        ->type_name("ADDR");
    add_number(command, "--entry", input.program.entry, 0, 0xffff, "Where it starts (the load address)")
        ->type_name("ADDR");
}

CLI::App* add_run(CLI::App& app, RunOptions& options) {
    CLI::App& command = *app.add_subcommand("run", "Run a scene, snapshot, binary or screen");
    command.footer("Example:\n  tribeam run examples/firs.obj --headless --frames 8 --screenshot firs.png");
    add_input_options(command, options.input);
    add_choice(command, "--engine", options.machine.engine,
               Choices<Engine>{{"cosim", Engine::cosim}, {"model", Engine::model}},
               "RTL checked by the models, or the models alone (cosim)");
    add_choice(command, "--pixels-per-clock", options.machine.pixels_per_clock,
               Choices<int>{{"1", 1}, {"16", 16}}, "The RTL's width; 1 is what an FPGA runs (16)");
    command.add_option("--rom", options.input.roms, "Your own ROM image; N=FILE for upper ROM N")
        ->type_name("FILE")
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    command.add_option("--type", options.keys, "Keys to press: text, {RETURN}, {SHIFT+LEFT}, {DOWN*12}");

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
    return &command;
}

CLI::App* add_export(CLI::App& app, ExportOptions& options) {
    CLI::App& command = *app.add_subcommand("export", "Write a scene as a snapshot for other emulators");
    command.footer("Example:\n  tribeam export examples/firs.obj -o firs.sna");
    command
        .add_option_function<std::string>(
            "-o,--output", [&](const std::string& word) { options.output = word; }, "The file to write")
        ->type_name("F.sna")
        ->required();
    add_input_options(command, options.input);
    return &command;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    CLI::App app{"tribeam: Z80 firmware on a co-simulation of the Amstrad CPC's video hardware", "tribeam"};
    app.set_version_flag("--version", "tribeam " TRIBEAM_VERSION);
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(34);

    RunOptions run_options;
    run_options.arguments.assign(argv, argv + argc);
    ExportOptions export_options;
    const CLI::App* run = add_run(app, run_options);
    const CLI::App* exporting = add_export(app, export_options);
    const CLI::App* bench = app.add_subcommand("bench", "Measure the firmware and the simulator");

    try {
        app.parse(argc, argv);
        if (run->parsed()) return run_command(run_options);
        if (exporting->parsed()) return export_command(export_options);
        if (bench->parsed()) return bench_command();
        complain("name a command: run, export or bench (see --help)");
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        complain(fmt::format("{} (see --help)", error.what()));
    } catch (const InputError& error) {
        complain(error.what());
    }
    return exit_bad_input;
}

}  // namespace tribeam
