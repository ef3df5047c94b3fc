#include "session/instruments.hpp"

#include <fmt/core.h>

#include "base/console.hpp"
#include "debug/listing/listing.hpp"
#include "debug/profile_files.hpp"

namespace tribeam {
namespace {

WaveOptions wave_options(const DebugOptions& options, const SymbolTable& symbols) {
    WaveOptions wave{*options.wave};
    if (options.from) wave.from = parse_beam("--from", *options.from);
    if (options.to) wave.to = parse_beam("--to", *options.to);
    if (wave.to && *wave.to <= wave.from)
        throw InputError{"--to", "it must be later than --from, as it is not included"};
    if (options.trigger) wave.trigger = parse_condition("--trigger", *options.trigger, symbols);
    wave.history_lines = options.history_lines.value_or(wave.history_lines);
    return wave;
}

}  // namespace

SymbolTable all_symbols(const Input& input, const DebugOptions& options) {
    ProgramText program{.symbols = {input.symbols}, .load_address = input.load_address};
    program.symbols.overlay(input.own_symbols);
    for (const std::string& file : options.symbol_files)
        program.symbols.overlay(parse_symbol_file(file, read_file(file, max_symbol_file_bytes)));
    for (const std::string& file : options.listings) read_listing(file, program);
    if (options.ignores_stored_breakpoints) program.symbols.breakpoints.clear();
    return {std::move(program.symbols), std::move(program.source)};
}

Instruments::Instruments(const DebugOptions& options, Machine& machine, const SymbolTable& symbols)
    : options_{options} {
    if (options.wave)
        waveform_ = std::make_unique<Waveform>(machine, symbols, wave_options(options, symbols));
    if (options.profile) {
        check_writable(*options.profile);
        profiler_.emplace(machine, symbols);
    }
}

void Instruments::finish(const std::string& program, std::optional<Microseconds> stop) {
    if (waveform_ && !waveform_->finish()) {
        warn(fmt::format("{} is not written: the run ended before {}", options_.wave->string(),
                         options_.trigger ? "its trigger" : "--from"));
    }
    if (!profiler_) return;
    const Profile profile = profiler_->finish(stop);
    const bool is_json = lower_case_extension(*options_.profile) == ".json";
    write_file(*options_.profile,
               is_json ? speedscope_file(profile, program) : callgrind_file(profile, program));
    fmt::print("{}", profile_table(profile));
}

}  // namespace tribeam
