#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/file_watch.hpp"
#include "cli/session.hpp"
#include "cli/stop_signal.hpp"
#include "viewer/pacer.hpp"
#include "viewer/window.hpp"

namespace tribeam {
namespace {

std::unique_ptr<Window> open_window(const Input& input, const RunOptions& options) {
    if (options.headless) return nullptr;
    try {
        return std::make_unique<Window>(std::filesystem::path{input.name}.filename().string() + " - tribeam");
    } catch (const NoDisplay& failure) {
        if (!options.has_end()) {
            throw InputError{"window", fmt::format("{}; run with --headless and --fields N", failure.what())};
        }
        warn(fmt::format("{}; running headless", failure.what()));
        return nullptr;
    }
}

// A file that is broken for the moment leaves the old one running.
bool reload(std::unique_ptr<Session>& session, const RunOptions& options) {
    try {
        session = std::make_unique<Session>(options);
        complain("reloaded " + session->input().name);
        return true;
    } catch (const InputError& error) {
        complain(error.what());
        return false;
    }
}

}  // namespace

int run_command(const RunOptions& options) {
    FileWatch watch{options.input.path};
    auto session = std::make_unique<Session>(options);
    const std::unique_ptr<Window> window = open_window(session->input(), options);
    if (window) session->machine().connect(window->keyboard());
    if (!window && !options.has_end() && options.input.resident != Resident::volumes)
        warn("without --fields or --frames, the run goes on until Ctrl-C");

    catch_stop_signals();
    Pacer pacer;
    watch.follow(session->input().files);
    while (!session->is_at_end() && stop_signal == 0 && (!window || window->handle_events())) {
        if (options.watch && watch.has_changed() && reload(session, options)) {
            if (window) session->machine().connect(window->keyboard());
            pacer = Pacer{};
            watch.follow(session->input().files);
        }
        session->run_field();
        if (!window) continue;
        pacer.wait_for(session->machine().field_start());
        window->show(session->machine().monitor().picture());
    }
    return session->finish();
}

}  // namespace tribeam
