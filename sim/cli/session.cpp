#include "cli/session.hpp"

#include <fmt/core.h>

#include <iostream>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/stop_signal.hpp"

namespace tribeam {
namespace {

Input checked_input(const RunOptions& options) {
    if (options.headless && !options.debug.breakpoints.empty())
        throw InputError{"--break", "it needs the window; headless, use --wave with --trigger"};
    Input input = load_input(options.input);
    check_names_differ(options.outputs, options.debug, input.files);
    if (!input.symbols.contains("frame_erase") && (options.frames || options.outputs.pages)) {
        throw InputError{input.name,
                         "only a scene has frames, so --frames and --pages do not apply; use --fields"};
    }
    return input;
}

MachineOptions completed(const RunOptions& run, const Input& input, const Warn& warn) {
    MachineOptions options = run.machine;
    options.open_rtl = run.debug.wave.has_value();
    options.roms = input.roms;
    options.warn = warn;
    return options;
}

void print_mismatch(const Mismatch& mismatch, std::vector<std::string> arguments) {
    const std::int64_t field = mismatch.place.beam.field;
    arguments.insert(arguments.end(),
                     {"--headless", "--fields", std::to_string(field + 1), "--wave", "mismatch.fst", "--from",
                      std::to_string(std::max<std::int64_t>(field - 1, 0)), "--trigger", "mismatch"});
    std::cerr << "tribeam: " << describe(mismatch) << "to reproduce it, with a waveform:\n  "
              << shell_command(arguments) << '\n';
}

}  // namespace

Session::Session(RunOptions options, Keyboard* host_keyboard)
    : options_{std::move(options)},
      typist_{options_.keys},
      input_{checked_input(options_)},
      symbols_{all_symbols(input_.symbols, options_.debug)},
      warn_{[this](const std::string& message) { warn(input_.name + ": " + message); }},
      machine_{input_.machine, completed(options_, input_, warn_)},
      absent_hardware_{warn_},
      system_{options_, input_, machine_, typist_},
      recorder_{machine_, input_.symbols},
      outputs_{options_.outputs, options_.machine.engine, machine_, recorder_},
      instruments_{options_.debug, machine_, symbols_} {
    machine_.observe(absent_hardware_);
    if (host_keyboard == nullptr && !options_.debug.why) {
        machine_.connect(typist_);
        return;
    }
    const bool records =
        options_.outputs.report || options_.outputs.pages || options_.debug.wave || options_.debug.profile;
    Debugger::Setup setup{symbols_, recorder_, input_.scene, {&typist_}};
    if (host_keyboard != nullptr) setup.keyboards.push_back(host_keyboard);
    setup.may_step_back = host_keyboard != nullptr && !records;
    setup.after_field = [this] {
        outputs_.after_field();
        return !is_at_end();
    };
    debugger_.emplace(machine_, std::move(setup));
    for (const std::string& text : options_.debug.breakpoints)
        debugger_->breakpoints().push_back(parse_condition("--break", text, symbols_));
}

void Session::run_field() {
    if (debugger_) {
        debugger_->step(Debugger::Step::field);
        return;
    }
    machine_.run_field();
    if (!machine_.mismatch()) outputs_.after_field();
}

// A spin needs no keys to reach its --frames.
bool Session::has_run_out_of_keys() const {
    return options_.headless && !options_.fields &&
           (system_.waits_in_vain() || (system_.spins_for_ever() && !options_.frames));
}

bool Session::is_at_end() const {
    const bool has_nothing_more =
        has_run_out_of_keys() || (options_.headless && !options_.has_end() && instruments_.wave_has_closed());
    return machine_.mismatch() || system_.has_quit() || has_nothing_more ||
           machine_.fields() == options_.fields || std::ssize(recorder_.frames()) == options_.frames;
}

bool Session::ends_by_itself() const {
    const bool is_scripted = options_.input.resident == Resident::volumes && !options_.keys.empty();
    return options_.has_end() || is_scripted || options_.debug.to || options_.debug.trigger;
}

std::optional<PixelStory> Session::find_why() {
    if (!options_.debug.why) return std::nullopt;
    const auto [x, y] = *options_.debug.why;
    return debugger_->story_in_display(x, y);
}

int Session::finish() {
    const std::optional<Mismatch>& mismatch = machine_.mismatch();
    if (mismatch) print_mismatch(*mismatch, options_.arguments);
    const std::optional<PixelStory> why = find_why();
    outputs_.after_run(why);
    instruments_.finish(input_.name);
    if (mismatch) return exit_check_failed;
    if (options_.debug.why && !why)
        throw InputError{"--why", "that pixel is outside the last field's display area"};
    if (why) std::cerr << describe(*why);
    if (typist_.keys_left() > 0)
        warn(fmt::format("--type: the program left {} unread", counted(typist_.keys_left(), "key")));
    if (has_run_out_of_keys() && !system_.has_quit()) warn("--type: the keys ran out before a Q");
    print_summary();
    return stop_signal != 0 && options_.has_end() && !is_at_end() ? stopped_status() : exit_done;
}

void Session::print_summary() const {
    using Seconds = std::chrono::duration<double>;
    std::string line = fmt::format("{}, {:.2f} s", counted(machine_.fields(), "field"),
                                   Seconds{machine_.field_start()}.count());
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
