#include "session/outputs.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/console.hpp"
#include "base/letter_case.hpp"
#include "debug/edits.hpp"
#include "media/disc/disc_image.hpp"
#include "media/png.hpp"
#include "media/snapshot.hpp"
#include "session/listed_difference_json.hpp"

namespace tribeam {

namespace {

using Json = nlohmann::ordered_json;

Json json_of(const std::optional<PixelStory::Writer>& writer) {
    Json facts;
    for (const char* key : {"pc", "symbol", "instruction", "written_at_us", "source"}) facts[key] = nullptr;
    if (!writer) return facts;
    facts.update(
        {{"pc", writer->pc}, {"instruction", writer->instruction}, {"written_at_us", writer->time.count()}});
    if (!writer->symbol.empty()) facts["symbol"] = writer->symbol;
    if (!writer->source.empty()) facts["source"] = writer->source;
    return facts;
}

Json json_of(const Beam& beam) {
    return {{"field", beam.field}, {"line", beam.line}, {"us", beam.us}};
}

Json json_of(const PixelStory::Setting& setting) {
    Json facts{{"value", setting.value}};
    facts.update(json_of(setting.writer));
    facts["beam"] = setting.writer ? json_of(setting.beam) : Json{};
    return facts;
}

Json json_of(const PixelStory& story) {
    const Stroke stroke = story.writer ? story.writer->stroke : Stroke{};
    Json why{{"address", story.pixel.is_border() ? Json{} : Json(story.pixel.address)},
             {"pen", story.pixel.pen}};
    why.update(json_of(story.writer));
    why["frame"] = stroke.frame ? Json(*stroke.frame) : Json{};
    why["triangle"] = stroke.triangle ? Json(*stroke.triangle) : Json{};
    why.update({{"ink", json_of(story.ink)},
                {"mode", json_of(story.mode)},
                {"r12", json_of(story.r12)},
                {"r13", json_of(story.r13)}});
    return why;
}

Json json_of(const BreakpointStop& stop) {
    Json registers;
    for (const Z80Register& one : z80_registers()) registers[in_lower_case(one.name)] = one.get(stop.cpu);
    return {{"pc", stop.cpu.pc}, {"us", stop.time.count()},    {"condition", stop.condition},
            {"by", stop.by},     {"beam", json_of(stop.beam)}, {"registers", registers}};
}

Json json_of(const ScriptLog& log) {
    Json steps = Json::array();
    for (const auto& [place, instruction, time] : log.steps)
        steps.push_back({{"place", place}, {"instruction", instruction}, {"us", time.count()}});
    return {{"finished", log.has_finished}, {"steps", steps}, {"files", log.files}};
}

void check_extension(const std::optional<std::filesystem::path>& path, const char* extension,
                     const char* what) {
    if (path && path->has_extension() && lower_case_extension(*path) != extension)
        throw InputError{path->string(), fmt::format("{} is a {}", what, extension)};
}

// Some inputs are only read during the run, such as the slideshow's pictures.
void write_sparing_inputs(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    check_spares(path);
    write_file(path, bytes);
}

}  // namespace

void check_names_differ(const OutputOptions& outputs, const DebugOptions& debug,
                        const std::vector<std::filesystem::path>& inputs) {
    std::vector<std::filesystem::path> taken;
    for (const auto* output : {&outputs.screenshot, &outputs.save, &outputs.report, &outputs.save_disc,
                               &outputs.audio, &debug.wave, &debug.profile}) {
        if (!*output) continue;
        const std::filesystem::path& path = **output;
        // A user carries a run on by saving over the snapshot that it started from.
        const bool carries_on = output == &outputs.save && lower_case_extension(path) == ".sna";
        if (!carries_on) check_spares(path, inputs);
        for (const std::filesystem::path& other : taken) {
            if (same_file(path, other) || (path == "-" && other == "-"))
                throw InputError{path.string(), "two outputs have this name"};
        }
        taken.push_back(path);
    }
}

Outputs::Outputs(OutputOptions options, Engine engine, Machine& machine, const FrameRecorder& recorder)
    : options_{std::move(options)}, engine_{engine}, machine_{machine}, recorder_{recorder} {
    check_extension(options_.screenshot, ".png", "a screenshot");
    check_extension(options_.save_disc, ".dsk", "a saved disc");
    check_extension(options_.audio, ".wav", "recorded sound");
    if (options_.pages) make_folder(*options_.pages);
    for (const auto& path : {options_.screenshot, options_.save, options_.report, options_.save_disc}) {
        if (path) check_writable(*path);
    }
    if (options_.differences && !exists(*options_.differences)) check_writable(*options_.differences);
    if (!options_.audio) return;
    wav_.emplace(*options_.audio);
    machine_.listen(*this);
}

void Outputs::check_length(Microseconds run) const {
    if (wav_) wav_->check_length(run);
}

// This is called from inside the SystemC kernel, which must not meet an exception. Writing can throw one, so
// it waits for the end of the field.
void Outputs::on_sound(std::span<const StereoLevel> samples) {
    unwritten_sound_.insert(unwritten_sound_.end(), samples.begin(), samples.end());
}

void Outputs::write_sound() {
    if (wav_) wav_->add(unwritten_sound_);
    unwritten_sound_.clear();
}

void Outputs::after_field() {
    write_sound();
    if (!machine_.monitor().field_was_locked()) ++unlocked_fields_;
    // A player flips at most once a field.
    if (recorder_.frames().size() <= frames_shown_) return;
    if (options_.pages) write_sparing_inputs(next_page(), recorder_.page());
    ++frames_shown_;
}

void Outputs::after_run(const RunEnding& ending, const Roms& roms) {
    const Microseconds length = ending.stop ? ending.stop->time : machine_.field_start();
    const MachineState state = machine_.state();
    // The disc comes first. It may hold the user's work, which another run would not bring back.
    if (const std::optional<Disc>& disc = state.discs.drives[0].disc; options_.save_disc && disc)
        write_file(*options_.save_disc, encode_disc(*disc));
    if (options_.screenshot) write_file(*options_.screenshot, encode_png(machine_.monitor().picture()));
    if (options_.save) write_file(*options_.save, encode_snapshot(state, SnapshotVersion::v3, roms));
    write_sound();
    if (wav_) wav_->finish(length);
    core_report_ = report_on_core(machine_, options_.differences);
    if (options_.report)
        write_sparing_inputs(*options_.report, text_bytes(report(state.video.crtc.type, ending, length)));
    if (std::error_code ignored; options_.pages && exists(next_page(), ignored))
        warn(next_page().string() + " and any pages after it are from an earlier run");
}

std::filesystem::path Outputs::next_page() const {
    return *options_.pages / fmt::format("{:04}.bin", frames_shown_);
}

std::string Outputs::report(CrtcType crtc, const RunEnding& ending, Microseconds length) const {
    Json frames = Json::array();
    for (const FrameRecord& frame : std::span{recorder_.frames()}.first(frames_shown_)) {
        frames.push_back({{"erase_us", frame.erase.count()},
                          {"draw_us", frame.draw.count()},
                          {"shown_at_field", frame.shown_at_field}});
    }
    std::int64_t mismatches = 0;
    for (const ListedDifference& difference : core_report_.differences) mismatches += difference.count;
    Json report{{"format", 1},
                {"engine", engine_ == Engine::cosim ? "cosim" : "model"},
                {"crtc", static_cast<int>(crtc)},
                {"fields", machine_.fields()},
                {"simulated_us", length.count()},
                {"mismatches", machine_.mismatch() ? 1 : mismatches},
                {"visible_page_writes", recorder_.visible_page_writes()},
                {"unlocked_fields", unlocked_fields_},
                {"frames", frames}};
    const CoreUse& use = machine_.options().own_core;
    if (use.core || use.policy == CoreUse::keep_going)
        report["differences"] = nlohmann::json(core_report_.differences);
    if (use.core) {
        report["known_differences"] = nlohmann::json(core_report_.known);
        report["unused_waivers"] = core_report_.unused_waivers;
        report["compared_us"] = core_report_.compared.count();
    }
    if (ending.stop) report["stopped"] = json_of(*ending.stop);
    if (ending.why) report["why"] = json_of(*ending.why);
    if (ending.script) report["script"] = json_of(*ending.script);
    // A file's name need not be UTF-8.
    return report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace tribeam
