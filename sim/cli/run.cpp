#include "cli/console.hpp"
#include "cli/file_watch.hpp"
#include "cli/session.hpp"
#include "cli/stop_signal.hpp"
#include "viewer/viewer.hpp"

namespace tribeam {
namespace {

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
        return session_->finish();
    }

private:
    std::unique_ptr<Session> make_session(const RunOptions& options) {
        return std::make_unique<Session>(options, options.headless ? nullptr : &keyboard_);
    }

    // The machine stays as chosen. What belonged to the old input goes.
    [[nodiscard]] RunOptions with_input(const std::filesystem::path& path) const {
        RunOptions options = options_;
        options.input = {.path = path,
                         .program{.crtc = options.input.program.crtc, .ram_kb = options.input.program.ram_kb},
                         .roms = options.input.roms};
        options.keys.clear();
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
