#include "cli/session.hpp"

#include <fmt/core.h>

#include <iostream>

#include "cli/console.hpp"
#include "cli/stop_signal.hpp"

namespace tribeam {
namespace {

Input checked_input(const RunOptions& options) {
    check_names_differ(options.outputs, options.input.path);
    Input input = load_input(options.input);
    if (!input.symbols.contains("frame_erase") && (options.frames || options.outputs.pages)) {
        throw InputError{input.name,
                         "only a scene has frames, so --frames and --pages do not apply; use --fields"};
    }
    return input;
}

MachineOptions completed(MachineOptions options, const Input& input, const Warn& warn) {
    options.roms = input.roms;
    options.warn = warn;
    return options;
}

void print_mismatch(const Mismatch& mismatch, std::vector<std::string> arguments) {
    arguments.insert(arguments.end(),
                     {"--headless", "--fields", std::to_string(mismatch.place.beam.field + 1)});
    std::cerr << "tribeam: " << describe(mismatch) << "to reproduce it:\n  " << shell_command(arguments)
              << '\n';
}

}  // namespace

Session::Session(RunOptions options)
    : options_{std::move(options)},
      typist_{options_.keys},
      input_{checked_input(options_)},
      warn_{[this](const std::string& message) { warn(input_.name + ": " + message); }},
      machine_{input_.machine, completed(options_.machine, input_, warn_)},
      absent_hardware_{warn_},
      system_{options_, input_, machine_, typist_},
      recorder_{machine_, input_.symbols},
      outputs_{options_.outputs, options_.machine.engine, machine_, recorder_} {
    machine_.connect(typist_);
    machine_.observe(absent_hardware_);
}

void Session::run_field() {
    machine_.run_field();
    if (!machine_.mismatch()) outputs_.after_field();
}

bool Session::is_at_end() const {
    return machine_.mismatch() || system_.has_quit() || is_stranded() ||
           machine_.fields() == options_.fields || std::ssize(recorder_.frames()) == options_.frames;
}

bool Session::is_stranded() const {
    return options_.headless && !options_.has_end() && system_.wants_more_keys();
}

int Session::finish() {
    const std::optional<Mismatch>& mismatch = machine_.mismatch();
    if (mismatch) print_mismatch(*mismatch, options_.arguments);
    outputs_.after_run();
    if (mismatch) return exit_check_failed;
    if (typist_.keys_left() > 0)
        warn(fmt::format("--type: the program left {} keys unread", typist_.keys_left()));
    if (is_stranded()) warn("--type: the keys ran out before a Q");
    print_summary();
    // As a shell reports it: a script must not take a run that was cut short for a whole one.
    return stop_signal != 0 && options_.has_end() && !is_at_end() ? 128 + stop_signal : exit_done;
}

void Session::print_summary() const {
    using Seconds = std::chrono::duration<double>;
    std::string line =
        fmt::format("{} fields, {:.2f} s", machine_.fields(), Seconds{machine_.field_start()}.count());
    const std::vector<FrameRecord>& frames = recorder_.frames();
    if (frames.size() > 1) {
        const Seconds shown = (frames.back().shown_at_field - frames.front().shown_at_field) * field_time;
        line += fmt::format(", {} frames at {:.1f} a second, {} visible page writes", frames.size(),
                            static_cast<double>(frames.size() - 1) / shown.count(),
                            recorder_.visible_page_writes());
    }
    // On standard error, so that a report can go to standard output.
    complain(line);
}

}  // namespace tribeam
