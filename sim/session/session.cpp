#include "session/session.hpp"

#include <fmt/core.h>

#include <iostream>

#include "base/console.hpp"
#include "base/text.hpp"
#include "debug/disassembler.hpp"
#include "session/bare_start.hpp"

namespace tribeam {
namespace {

// Most programs never flip pages, and --frames alone would wait for them for ever.
constexpr std::chrono::minutes longest_wait_for_a_frame{5};

// A script with no INPUT starts from a machine that is just switched on.
RunOptions with_start_for_script(RunOptions options) {
    InputOptions& input = options.input;
    input.is_scripted = options.script.has_value();
    if (input.is_scripted && !input.path && input.is_scene()) input.is_basic = true;
    return options;
}

// It is built before anything runs, so that a fault in its sources is refused at once.
RunOptions with_core(RunOptions options) {
    if (!options.core) return options;
    if (options.machine.engine == Engine::model)
        throw InputError{"--core", "--engine model runs no RTL; leave one of them out"};
    CoreUse& use = options.machine.own_core;
    use.core = std::make_shared<Core>(*options.core);
    use.core->library(options.debug.wave.has_value());
    const CoreDescription& description = use.core->description();
    use.waivers.insert(use.waivers.end(), description.waivers.begin(), description.waivers.end());
    if (!options.input.program.crtc) options.input.program.crtc = description.crtc;
    return options;
}

bool starts_the_program(const csl::Script& script) {
    return std::ranges::any_of(script.steps, [](const csl::Step& step) {
        const auto* const refit = get_if<csl::Refit>(&step.action);
        if (refit == nullptr) return holds_alternative<csl::Type>(step.action);
        return holds_alternative<csl::Reset>(*refit) || holds_alternative<csl::LoadSnapshot>(*refit);
    });
}

Input checked_input(const RunOptions& options, const std::optional<csl::Script>& script) {
    InputOptions wanted = options.input;
    wanted.stops_at_prompt = options.keys || (script && starts_the_program(*script));
    wanted.media.needs_drives = script && script->has<csl::InsertDisc>();
    wanted.media.needs_a_disc = options.outputs.save_disc.has_value();
    Input input = load_input(std::move(wanted));
    if (script) input.files.insert(input.files.end(), script->files.begin(), script->files.end());
    if (const auto& core = options.machine.own_core.core)
        input.files.insert(input.files.end(), core->files().begin(), core->files().end());
    for (const Words* files : {&options.debug.symbol_files, &options.debug.listings})
        input.files.insert(input.files.end(), files->begin(), files->end());
    if (input.start == Input::Start::still && (options.frames || options.outputs.pages))
        throw InputError{input.name,
                         "a screen has no frames, so --frames and --pages do not apply; use --fields"};
    return input;
}

// A listing's sources are the last inputs to be read.
SymbolTable checked_symbols(const Input& input, const RunOptions& options) {
    SymbolTable symbols = all_symbols(input, options.debug);
    check_names_differ(options.outputs, options.debug, input.files);
    return symbols;
}

}  // namespace

MachineOptions Session::machine_options() {
    MachineOptions options = options_.machine;
    options.open_rtl = options_.debug.wave.has_value();
    options.roms = input_.roms;
    options.warn = warn_;
    if (input_.start != Input::Start::bare_disc) return options;
    options.on_absent_rom = [this] {
        if (refusal_) return;
        refusal_.emplace(input_.name, fmt::format("the program {}, so it needs the CPC's ROMs: {}",
                                                  what_reached_the_rom(machine_.cpu(), machine_.memory()),
                                                  input_.rom_advice));
    };
    return options;
}

std::optional<ScriptPlayer> Session::make_player() {
    if (!script_) return std::nullopt;
    return std::optional<ScriptPlayer>{std::in_place, *script_, options_, input_, machine_, drive_bay_};
}

Session::Session(RunOptions options, Keyboard* host_keyboard)
    : options_{with_core(with_start_for_script(std::move(options)))},
      typist_{options_.keys.value_or("")},
      script_{options_.script ? std::optional{csl::read_script(*options_.script, warn)} : std::nullopt},
      input_{checked_input(options_, script_)},
      symbols_{checked_symbols(input_, options_)},
      warn_{[this](const std::string& message) { warn(input_.name + ": " + message); }},
      machine_{input_.machine, machine_options()},
      drive_bay_{machine_, input_},
      absent_hardware_{warn_},
      player_{make_player()},
      system_{options_, input_, machine_, typist_},
      recorder_{machine_, input_.symbols},
      outputs_{options_.outputs, options_.machine.engine, machine_, recorder_},
      instruments_{options_.debug, machine_, symbols_} {
    if (!options_.keys) typist_ = Typist{input_.keys};
    if (options_.fields && !options_.frames) outputs_.check_length(*options_.fields * field_time);
    machine_.observe(absent_hardware_);
    if (host_keyboard != nullptr || options_.debug.why || !options_.debug.breakpoints.empty() ||
        !symbols_.breakpoints().empty()) {
        attach_debugger(host_keyboard);
    } else {
        machine_.connect(typist_);
        if (player_) machine_.connect(*player_);
    }
}

void Session::attach_debugger(Keyboard* host_keyboard) {
    const bool records = options_.outputs.report || options_.outputs.pages || options_.outputs.audio ||
                         options_.debug.wave || options_.debug.profile;
    Debugger::Setup setup{symbols_, recorder_, input_.scene, {&typist_}};
    if (host_keyboard != nullptr) setup.keyboards.push_back(host_keyboard);
    setup.may_step_back = host_keyboard != nullptr && !records && !player_;
    if (player_) {
        setup.keyboards.push_back(&*player_);
        setup.drive = [this](bool one_instruction) { player_->run(one_instruction); };
    }
    setup.after_field = [this] { return after_field(); };
    debugger_.emplace(machine_, std::move(setup));
    for (const std::string& text : options_.debug.breakpoints)
        debugger_->breakpoints().push_back(parse_condition("--break", text, symbols_));
    for (const std::string& text : symbols_.breakpoints()) {
        // Another debugger's own language may be in it.
        try {
            debugger_->breakpoints().push_back(
                parse_condition("a stored breakpoint is left out", text, symbols_));
        } catch (const InputError& error) {
            warn(error.what());
        }
    }
}

void Session::run_field() {
    if (debugger_) {
        if (const std::optional<Condition> hit = debugger_->step(Debugger::Step::field))
            stop_ = {hit->text, machine_.cpu_time(), machine_.beam(), machine_.cpu(),
                     debugger_->stopped_by()};
        return;
    }
    if (player_) {
        const std::int64_t field = machine_.fields();
        while (machine_.fields() == field && !machine_.mismatch()) player_->run(false);
    } else {
        machine_.run_field();
    }
    if (!machine_.mismatch()) after_field();
}

bool Session::after_field() {
    outputs_.after_field();
    if (options_.frames && machine_.is_loading()) last_loading_field_ = machine_.fields();
    if (has_stopped_flipping()) {
        refusal_.emplace("--frames",
                         fmt::format("the program has shown no other page for {} minutes; use --fields",
                                     longest_wait_for_a_frame.count()));
    }
    return !is_at_end();
}

bool Session::has_stopped_flipping() const {
    if (!options_.headless || !options_.frames || options_.fields || player_ || recorder_.has_symbols())
        return false;
    const std::int64_t last_flip = recorder_.frames().empty() ? 0 : recorder_.frames().back().shown_at_field;
    return (machine_.fields() - std::max(last_flip, last_loading_field_)) * field_time >
           longest_wait_for_a_frame;
}

const std::optional<InputError>& Session::refusal() const {
    if (player_ && player_->refusal()) return player_->refusal();
    return refusal_ ? refusal_ : system_.refusal();
}

// A spin needs no keys to reach its --frames.
bool Session::has_run_out_of_keys() const {
    return options_.headless && !options_.fields &&
           (system_.waits_in_vain() || (system_.spins_for_ever() && !options_.frames));
}

bool Session::is_at_end() const {
    const bool has_nothing_more =
        has_run_out_of_keys() || (options_.headless && player_ && player_->has_ended()) ||
        (options_.headless && !options_.has_end() && instruments_.wave_has_closed());
    return machine_.mismatch() || refusal() || stop_ || system_.has_quit() || has_nothing_more ||
           machine_.fields() == options_.fields || std::ssize(recorder_.frames()) == options_.frames;
}

bool Session::ends_by_itself() const {
    const bool is_scripted =
        options_.input.resident == Resident::volumes && !options_.keys.value_or("").empty();
    return options_.has_end() || is_scripted || options_.debug.to || options_.debug.trigger ||
           !options_.debug.breakpoints.empty();
}

std::optional<PixelStory> Session::find_why() {
    if (!options_.debug.why) return std::nullopt;
    const auto [x, y] = *options_.debug.why;
    return debugger_->story_in_display(x, y);
}

void Session::finish() {
    // What a program has saved is kept, even if it then asks for too much.
    if (refusal() && !machine_.discs().state().drives[0].is_written) throw InputError{*refusal()};
    const std::optional<PixelStory> why = find_why();
    outputs_.after_run({why, player_ ? std::optional{player_->log()} : std::nullopt, stop_},
                       input_.snapshot_roms);
    instruments_.finish(input_.name, stop_ ? std::optional{stop_->time} : std::nullopt);
    if (mismatch()) return;
    if (refusal()) throw InputError{*refusal()};
    if (options_.debug.why && stop_ && machine_.fields() == 0) {
        warn("--why: the run stopped before a field had ended");
    } else if (options_.debug.why && !why) {
        throw InputError{"--why", machine_.fields() == 0 ? "no field has ended yet"
                                                         : "that pixel is outside the last field's picture"};
    }
    if (why) std::cerr << describe(*why);
    if (options_.core && options_.machine.own_core.policy != CoreUse::run_free &&
        core_report().compared.count() == 0 && core_report().differences.empty())
        warn("your core was never in step with the models, so nothing was compared");
    if (player_ && !player_->has_finished())
        warn(player_->place().name() + ": the run ended here, before the script did");
    if (options_.keys && typist_.keys_left() > 0)
        warn(fmt::format("--type: the program left {} unread", counted(typist_.keys_left(), "key")));
    if (!options_.keys && typist_.keys_left() > 0 && options_.outputs.save)
        warn("--save: the command that starts the program is not yet typed, and a snapshot holds no keys");
    if (has_run_out_of_keys() && !system_.has_quit()) {
        warn(std::string{"--type: the keys ran out before a Q"} +
             (system_.asks_to_replace() ? "; the file exists, and a Y after its name would replace it" : ""));
    }
    for (const int drive : drives_at_risk()) {
        warn(fmt::format("what the program wrote to drive {} is dropped; {}", drive_letter(drive),
                         drive == 0 ? "--save-disc keeps it" : "--save keeps it in a snapshot"));
    }
}

std::vector<int> Session::drives_at_risk() const {
    std::vector<int> drives;
    for (const int drive : {0, 1}) {
        const bool will_be_saved = options_.outputs.save || (drive == 0 && options_.outputs.save_disc);
        if (drive_bay_.is_unsaved(drive) && !will_be_saved) drives.push_back(drive);
    }
    return drives;
}

std::string Session::summary() const {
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
    if (player_)
        line += fmt::format(", {} saved by the script", counted(std::ssize(player_->log().files), "file"));
    if (stop_) {
        line += fmt::format(", stopped by '{}' at {}, PC {}", printable(stop_->condition, 200),
                            describe(stop_->beam), place_name(stop_->cpu.pc, symbols_));
    }
    return line;
}

}  // namespace tribeam
