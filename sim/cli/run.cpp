#include <iostream>

#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/data_folder.hpp"
#include "cli/file_watch.hpp"
#include "session/session.hpp"
#include "viewer/breakpoints.hpp"
#include "viewer/viewer.hpp"

namespace tribeam {
namespace {

void print_mismatch(const Mismatch& mismatch, std::vector<std::string> arguments) {
    const std::int64_t field = mismatch.place.beam.field;
    // The options below take the place of the user's own.
    std::erase(arguments, "--headless");
    for (const char* option : {"--fields", "--wave", "--from", "--trigger"}) {
        const auto given = std::ranges::find(arguments, option);
        if (arguments.end() - given >= 2) arguments.erase(given, given + 2);
    }
    arguments.insert(arguments.end(),
                     {"--headless", "--fields", std::to_string(field + 1), "--wave", "mismatch.fst", "--from",
                      std::to_string(std::max<std::int64_t>(field - 1, 0)), "--trigger", "mismatch"});
    std::cerr << "tribeam: " << describe(mismatch) << "to reproduce it, with a waveform:\n  "
              << shell_command(arguments) << '\n';
}

// Runs one session after another, as files are saved or dropped on the window.
class Runner {
public:
    explicit Runner(RunOptions options) : options_{std::move(options)}, watch_{options_.input.path} {
        const bool wants_window = !options_.headless;
        if (wants_window && !display_.emplace().is_there()) options_.headless = true;
        session_ = make_session(options_);
        if (wants_window && options_.headless) {
            if (!session_->ends_by_itself())
                throw InputError{"window", "there is no display; run with --headless and --fields N"};
            warn("there is no display; running headless");
        }
        // Volumes ends when it runs out of keys.
        if (options_.headless && !session_->ends_by_itself() && options_.input.resident != Resident::volumes)
            warn("without --fields or --frames, the run goes on until Ctrl-C");
        if (!options_.headless) viewer_.emplace(keyboard_, options_.window, complain);
        attach();
    }

    int run() {
        while (goes_on()) {
            if (options_.watch && watch_.has_changed()) ask_for_reload();
            if (std::exchange(is_reload_due_, false)) reload();
            if (!viewer_) {
                session_->run_field();
                continue;
            }
            const bool was_refused = session_->refusal().has_value();
            if (!viewer_->advance()) break;
            if (!was_refused && outlasts_refusal()) viewer_->tell(session_->refusal()->what());
            if (const auto dropped = viewer_->take_file_to_start()) {
                has_had_drop_ = true;
                replace_session(with_input(*dropped), "started ");
            }
        }
        return finish();
    }

private:
    [[nodiscard]] bool goes_on() const {
        return stop_signal == 0 && (!session_->is_at_end() || outlasts_refusal());
    }

    // The window waits for the next file, where the user has a way to give one.
    [[nodiscard]] bool outlasts_refusal() const {
        return viewer_ && session_->refusal() && (options_.watch || has_had_drop_);
    }

    void ask_for_reload() {
        const auto go_on = [this] { is_reload_due_ = true; };
        viewer_ ? viewer_->before_dropping_discs(go_on) : go_on();
    }

    // The window's breakpoints are read again, so that those on a label or a line move with it.
    void reload() {
        if (!viewer_) {
            replace_session(options_, "reloaded ");
            return;
        }
        const std::vector<Condition> kept = users_breakpoints(session_->debugger());
        RunOptions options = options_;
        options.debug.breakpoints.clear();
        if (replace_session(options, "reloaded "))
            restore_breakpoints(session_->debugger(), kept, [this](const std::string& line) { tell(line); });
    }

    int finish() {
        if (session_->mismatch()) print_mismatch(*session_->mismatch(), options_.arguments);
        session_->finish();
        const CoreReport& core = session_->core_report();
        if (options_.core &&
            (options_.machine.own_core.policy == CoreUse::keep_going || !core.known.empty())) {
            std::cerr << describe(core, session_->machine().moment().time);
        } else if (!core.differences.empty()) {
            std::cerr << describe(core.differences.front());
        } else {
            std::ranges::for_each(core.unused_waivers, warn);
        }
        if (session_->mismatch() || !core.differences.empty()) return exit_check_failed;
        // On standard error, so that a report can go to standard output.
        complain(session_->summary());
        return stop_signal != 0 && options_.has_end() && !session_->is_at_end() ? stopped_status()
                                                                                : exit_done;
    }

    std::unique_ptr<Session> make_session(const RunOptions& options) {
        return std::make_unique<Session>(options, options.headless ? nullptr : &keyboard_);
    }

    // The machine stays as chosen. What belonged to the old input goes.
    [[nodiscard]] RunOptions with_input(const std::filesystem::path& path) const {
        RunOptions options = options_;
        const InputOptions& old = options_.input;
        InputOptions input;
        input.path = path;
        input.program = {.crtc = old.program.crtc, .ram_kb = old.program.ram_kb, .model = old.program.model};
        input.roms = old.roms;
        input.rom_folder = old.rom_folder;
        input.parse_scene_flags = old.parse_scene_flags;
        options.input = input;
        options.keys.reset();
        options.script.reset();
        options.files.reset();
        options.debug = {};
        return options;
    }

    // A file that is broken leaves the old one running.
    bool replace_session(const RunOptions& options, const char* verb) {
        try {
            session_ = make_session(options);
        } catch (const InputError& error) {
            tell(error.what());
            return false;
        }
        options_ = options;
        tell(verb + session_->input().name);
        attach();
        return true;
    }

    void attach() {
        watch_.follow(session_->input().files);
        if (viewer_) viewer_->attach(*session_);
        for (const std::string& note : session_->input().notes) tell(note);
    }

    void tell(const std::string& message) const { viewer_ ? viewer_->tell(message) : complain(message); }

    RunOptions options_;
    FileWatch watch_;
    HostKeyboard keyboard_;
    std::optional<Display> display_;
    std::unique_ptr<Session> session_;
    std::optional<Viewer> viewer_;
    bool is_reload_due_ = false;
    bool has_had_drop_ = false;
};

}  // namespace

int run_command(RunOptions options) {
    if (!options.core && options.machine.engine == Engine::cosim) options.core = usual_core();
    OutputOptions& outputs = options.outputs;
    std::error_code ignored;
    const bool has_report_file =
        outputs.report && !is_stream(*outputs.report) && !is_symlink(*outputs.report, ignored);
    if (has_report_file && !outputs.differences && options.core &&
        options.machine.own_core.policy == CoreUse::keep_going)
        outputs.differences = std::filesystem::path{*outputs.report}.replace_extension(".differences");
    return Runner{std::move(options)}.run();
}

}  // namespace tribeam
