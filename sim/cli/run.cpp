#include <fmt/core.h>

#include <csignal>
#include <iostream>

#include "chips/typist.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "debug/absent_hardware.hpp"
#include "viewer/pacer.hpp"
#include "viewer/window.hpp"

namespace tribeam {
namespace {

volatile std::sig_atomic_t stop_signal = 0;

// Ctrl-C ends the run with its field, and the output files are still written.
void catch_stop_signals() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int caught) { stop_signal = caught; });
}

bool has_end(const RunOptions& options) {
    return options.fields || options.frames;
}

void check_options_suit(const Input& input, const RunOptions& options) {
    if (input.symbols.empty() && (options.frames || options.outputs.pages)) {
        throw InputError{input.name,
                         "only a scene has frames, so --frames and --pages do not apply; use --fields"};
    }
}

std::unique_ptr<Window> open_window(const Input& input, const RunOptions& options) {
    if (options.headless) return nullptr;
    try {
        return std::make_unique<Window>(std::filesystem::path{input.name}.filename().string() + " - tribeam");
    } catch (const NoDisplay& failure) {
        if (!has_end(options)) {
            throw InputError{"window", fmt::format("{}; run with --headless and --fields N", failure.what())};
        }
        warn(fmt::format("{}; running headless", failure.what()));
        return nullptr;
    }
}

void print_summary(const Machine& machine, const FrameRecorder& recorder) {
    using Seconds = std::chrono::duration<double>;
    std::string line =
        fmt::format("{} fields, {:.2f} s", machine.fields(), Seconds{machine.field_start()}.count());
    const std::vector<FrameRecord>& frames = recorder.frames();
    if (frames.size() > 1) {
        const Seconds shown = (frames.back().shown_at_field - frames.front().shown_at_field) * field_time;
        line += fmt::format(", {} frames at {:.1f} a second, {} visible page writes", frames.size(),
                            static_cast<double>(frames.size() - 1) / shown.count(),
                            recorder.visible_page_writes());
    }
    // On standard error, so that a report can go to standard output.
    complain(line);
}

void print_mismatch(const Mismatch& mismatch, std::vector<std::string> arguments) {
    arguments.insert(arguments.end(),
                     {"--headless", "--fields", std::to_string(mismatch.place.beam.field + 1)});
    std::cerr << "tribeam: " << describe(mismatch) << "to reproduce it:\n  " << shell_command(arguments)
              << '\n';
}

}  // namespace

int run_command(const RunOptions& options) {
    Typist typist{options.keys};
    check_names_differ(options.outputs, options.input.path);
    const Input input = load_input(options.input);
    check_options_suit(input, options);

    MachineOptions machine_options = options.machine;
    machine_options.roms = input.roms;
    machine_options.warn = [&](const std::string& message) { warn(input.name + ": " + message); };
    Machine machine{input.machine, machine_options};
    machine.connect(typist);
    AbsentHardware absent_hardware{machine_options.warn};
    machine.observe(absent_hardware);
    FrameRecorder recorder{machine, input.symbols};
    const std::unique_ptr<Window> window = open_window(input, options);
    if (window) machine.connect(window->keyboard());
    Outputs outputs{options.outputs, options.machine.engine, machine, recorder};
    if (!window && !has_end(options)) warn("without --fields or --frames, the run goes on until Ctrl-C");

    const auto at_end = [&] {
        return machine.fields() == options.fields || std::ssize(recorder.frames()) == options.frames;
    };
    catch_stop_signals();
    Pacer pacer;
    while (!at_end() && stop_signal == 0 && (!window || window->handle_events())) {
        machine.run_field();
        if (machine.mismatch()) break;
        outputs.after_field();
        if (!window) continue;
        pacer.wait_for(machine.field_start());
        window->show(machine.monitor().picture());
    }

    if (machine.mismatch()) print_mismatch(*machine.mismatch(), options.arguments);
    outputs.after_run();
    if (machine.mismatch()) return exit_check_failed;
    if (typist.keys_left() > 0)
        warn(fmt::format("--type: the program left {} keys unread", typist.keys_left()));
    print_summary(machine, recorder);
    // As a shell reports it: a script must not take a run that was cut short for a whole one.
    return stop_signal != 0 && has_end(options) && !at_end() ? 128 + stop_signal : exit_done;
}

}  // namespace tribeam
