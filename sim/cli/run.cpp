#include <iostream>

#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/file_watch.hpp"
#include "session/session.hpp"
#include "viewer/viewer.hpp"

namespace tribeam {
namespace {

void print_mismatch(const Mismatch& mismatch, std::vector<std::string> arguments) {
    const std::int64_t field = mismatch.place.beam.field;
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
        if (!options_.headless) viewer_.emplace(keyboard_, complain);
        attach();
    }

    int run() {
        while (!session_->is_at_end() && stop_signal == 0) {
            if (options_.watch && watch_.has_changed()) replace_session(options_);
            if (!viewer_) {
                session_->run_field();
                continue;
            }
            if (!viewer_->advance()) break;
            if (viewer_->dropped_file) replace_session(with_input(*std::exchange(viewer_->dropped_file, {})));
        }
        return finish();
    }

private:
    int finish() {
        if (session_->mismatch()) print_mismatch(*session_->mismatch(), options_.arguments);
        session_->finish();
        if (session_->mismatch()) return exit_check_failed;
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
        options.input = {
            .path = path,
            .program{.crtc = old.program.crtc, .ram_kb = old.program.ram_kb, .model = old.program.model},
            .roms = old.roms,
            .rom_folder = old.rom_folder};
        options.keys.reset();
        options.files.reset();
        options.debug = {};
        return options;
    }

    // A file that is broken leaves the old one running.
    void replace_session(const RunOptions& options) {
        const auto tell = [&](const std::string& message) {
            viewer_ ? viewer_->tell(message) : complain(message);
        };
        try {
            session_ = make_session(options);
        } catch (const InputError& error) {
            return tell(error.what());
        }
        options_ = options;
        attach();
        tell("reloaded " + session_->input().name);
    }

    void attach() {
        watch_.follow(session_->input().files);
        for (const std::string& note : session_->input().notes) complain(note);
        if (viewer_) viewer_->attach(session_->debugger(), session_->input().name);
    }

    RunOptions options_;
    FileWatch watch_;
    HostKeyboard keyboard_;
    std::optional<Display> display_;
    std::unique_ptr<Session> session_;
    std::optional<Viewer> viewer_;
};

}  // namespace

int run_command(const RunOptions& options) {
    return Runner{options}.run();
}

}  // namespace tribeam
