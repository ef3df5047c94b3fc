#include "session/script_check.hpp"

#include <set>

#include "base/stop_signal.hpp"
#include "media/disc/disc_image.hpp"
#include "media/tape/tape_file.hpp"
#include "session/refitter.hpp"
#include "session/script_files.hpp"

namespace tribeam {
namespace {

// The run gives the warnings.
const Warn unheard = [](const std::string&) {};

class Rehearsal {
public:
    Rehearsal(const csl::Script& script, const RunOptions& options, Input& input)
        : options_{options}, input_{input}, refitter_{options.input, input, script, unheard} {}

    void take(const csl::Step& step) {
        if (step.takes_time()) let_time_pass();
        std::visit([this](const auto& action) { this->check(action); }, step.action);
    }

    // The program may now ask for any file that has a name.
    void let_time_pass() {
        refitter_.before_running();
        if (naming_.screenshot) check_output(*naming_.screenshot);
        if (naming_.snapshot) check_output(*naming_.snapshot);
        if (!naming_.screenshot_folder.empty()) make_folder(naming_.screenshot_folder);
    }

private:
    void check(const csl::Refit& refit) {
        const auto* const snapshot = get_if<csl::LoadSnapshot>(&refit);
        if (snapshot == nullptr || !snapshot->is_own) refitter_.apply(refit, input_.machine);
    }

    static void check(const csl::InsertDisc& disc) {
        const MediaFile file = read_media_file(disc.file, Medium::disc);
        decode_disc(file.name(), file.bytes, unheard);
    }

    static void check(const csl::InsertTape& tape) {
        const MediaFile file = read_media_file(tape.file, Medium::tape);
        decode_tape(file.name(), file.bytes, unheard);
    }

    void check(const csl::Naming& naming) { naming_ = naming; }
    void check(const csl::SaveScreenshot& screenshot) { check_output(screenshot.file); }
    void check(const csl::SaveSnapshot& snapshot) { check_output(snapshot.file); }
    template <typename Action>
    static void check(const Action& /*action*/) {}

    void check_output(const std::filesystem::path& file) {
        if (!checked_.insert(file).second) return;
        prepare_script_output(file, options_, input_);
        check_writable(file);
    }

    const RunOptions& options_;
    Input& input_;
    Refitter refitter_;
    csl::Naming naming_;
    std::set<std::filesystem::path> checked_;
};

}  // namespace

void check_script(const csl::Script& script, const RunOptions& options, Input input) {
    Rehearsal rehearsal{script, options, input};
    for (const csl::Step& step : script.steps) {
        stop_if_asked();
        try {
            rehearsal.take(step);
        } catch (const InputError& error) {
            throw step.place.error(error.what());
        }
    }
    // The run goes on to the end of its field.
    try {
        rehearsal.let_time_pass();
    } catch (const InputError& error) {
        if (script.steps.empty()) throw InputError{options.script->string(), error.what()};
        throw script.steps.back().place.error(error.what());
    }
}

}  // namespace tribeam
