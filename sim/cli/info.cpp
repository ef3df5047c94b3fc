#include <fmt/format.h>
#include <zlib.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/console.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/disc_files.hpp"
#include "media/disc/disc_image.hpp"
#include "media/snapshot.hpp"
#include "media/tape/tape_facts.hpp"
#include "media/tape/tape_file.hpp"
#include "scene/import/read_model.hpp"
#include "scene/music/packed_tune.hpp"
#include "session/disc_program.hpp"
#include "session/measure.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

double hundredths(double value) {
    return std::floor(100 * value) / 100;
}

const char* name_of(PlayerKind player) {
    return std::array{"triangles", "baked", "polygons"}.at(static_cast<std::size_t>(player));
}

Json screen_of(const Scene& scene) {
    return {{"mode", scene.screen.mode},
            {"screen", fmt::format("{}x{}", scene.screen.width(), scene.screen.lines)},
            {"inks", scene.inks}};
}

Json music_of(const PlayerOptions& player) {
    if (!player.music) return Json::object();
    const std::chrono::duration<double> length = static_cast<std::int64_t>(player.music->steps) * field_time;
    return {{"music_bytes", player.music->data.size()}, {"music_seconds", hundredths(length.count())}};
}

// What the scene costs on a CPC, in the smallest that holds it.
Json cost_of(const Scene& scene, PlayerOptions player) {
    const int given_kb = player.ram_kb;
    for (const int ram_kb : {64, 128, 576}) {
        // The other players take all the RAM that they are given.
        if (player.kind != PlayerKind::triangles && ram_kb < given_kb) continue;
        player.ram_kb = ram_kb;
        if (!fits_player(scene, player)) continue;
        if (player.holds_evenly) player.hold = even_hold(scene, player);
        const LoopCost cost = measure_loop(scene, player);
        tell_outcome(scene.source, scene, player, cost.outcome);
        Json facts{{"player", name_of(cost.outcome.player)},
                   {"scene_bytes", cost.scene_bytes},
                   {"ram_kb", ram_kb},
                   {"frames_per_second", hundredths(cost.frames_per_second)}};
        if (player.kind == PlayerKind::polygons) {
            facts["percent_right"] = hundredths(100 * cost.outcome.share_right);
            facts["loads_from_disc"] = cost.reads_disc;
        }
        if (player.hold > 1 || player.holds_evenly) facts["hold"] = player.hold;
        facts.update(music_of(player));
        return facts;
    }
    warn(scene.source + ": too large for a CPC with 576 KB");
    return Json::object();
}

Json describe_scene(const fs::path& path, const InputOptions& input) {
    const PlayerOptions player = player_with_music(input);
    const Scene scene = load_input_scene(input, player);
    Json facts{{"kind", "triangle list"}, {"frames", scene.frames.size()}, {"triangles", scene.triangles()}};
    if (input.is_stream()) {
        facts = {{"kind", "polygon stream"}, {"frames", scene.frames.size()}, {"polygons", scene.polygons}};
    } else if (is_model_file(path)) {
        // Compiling has read it too, and has given the warnings.
        const Model model = read_model(path, input.scene.model, [](const std::string&) {});
        const Mesh& mesh = model.meshes.front();
        facts = {{"kind", is_profile_file(path) ? "profile" : "mesh"},
                 {"triangles", mesh.faces.size()},
                 {"area", area_of(mesh)},
                 {"changes_shape", static_cast<bool>(model.motion)},
                 {"frames", scene.frames.size()},
                 {"triangles_drawn", scene.triangles()}};
    }
    facts.update(screen_of(scene));
    facts.update(cost_of(scene, player));
    return facts;
}

Json describe_film(const InputOptions& input) {
    const Show show = load_show(input);
    const PlayerOptions& player = show.parts.front().options;
    Json parts = Json::array();
    for (const Part& part : show.parts) {
        const PartOutcome& outcome = show.image.parts.at(parts.size());
        const LoopCost cost = measure_loop(part.scene, part.options);
        const std::chrono::duration<double> length =
            (part.loops == 0 && part.fields > 0 ? part.fields : std::max(part.loops, 1) * cost.fields) *
            field_time;
        Json facts{{"input", part.scene.source}, {"frames", part.scene.frames.size()}};
        facts.update(screen_of(part.scene));
        facts.update({{"player", name_of(outcome.player)},
                      {"scene_bytes", part_bytes(part)},
                      {"frames_per_second", hundredths(cost.frames_per_second)},
                      {"seconds", hundredths(length.count())}});
        parts.push_back(facts);
    }
    Json facts{{"kind", "film"}, {"ram_kb", player.ram_kb}, {"loads_from_disc", show.image.needs_disc()}};
    facts.update(music_of(player));
    facts["parts"] = parts;
    return facts;
}

Json colours_of(const GateArrayState& gate_array) {
    Json inks = Json::array();
    for (const std::uint8_t ink : gate_array.inks) inks.push_back(firmware_colour_of.at(ink));
    return {{"mode", gate_array.rmr & 3}, {"inks", inks}};
}

Json describe_snapshot(const MachineState& machine, int version) {
    const Z80State& cpu = machine.cpu;
    Json facts{{"kind", "snapshot"},
               {"version", version},
               {"cpc", facts_of(machine.model).name},
               {"ram_kb", machine.memory.ram.size() / 1024},
               {"crtc_type", static_cast<int>(machine.video.crtc.type)},
               {"crtc", machine.video.crtc.r},
               {"pc", cpu.pc},
               {"sp", cpu.sp},
               {"im", cpu.im},
               {"iff1", cpu.iff1 ? 1 : 0}};
    facts.update(colours_of(machine.video.gate_array));
    return facts;
}

Json describe_file(const DiscFile& file) {
    constexpr std::size_t record_bytes = 128;
    Json facts{{"user", file.user},
               {"name", file.name},
               {"extents", file.extents},
               {"records", file.contents.size() / record_bytes},
               {"blocks", file.blocks}};
    ByteView data = file.contents;
    if (const std::optional<AmsdosHeader> header = amsdos_header(data)) {
        facts["amsdos"] = {{"type", header->type},
                           {"load", header->load},
                           {"length", header->length},
                           {"entry", header->entry},
                           {"checksum", header->checksum}};
        data = data.subspan(AmsdosHeader::size, std::min(header->length, data.size() - AmsdosHeader::size));
    }
    facts["payload_crc32"] = fmt::format("{:08x}", crc32_z(0, data.data(), data.size()));
    return facts;
}

Json describe_disc(const fs::path& path, const Disc& disc) {
    const Track& first = disc.track(0);
    Json ids = Json::array();
    for (const Sector& sector : first.sectors) ids.push_back(sector.id.r);
    Json catalogue = Json::array();
    for (const DiscFile& file : files_on(path.string(), disc, warn)) catalogue.push_back(describe_file(file));
    return {{"kind", "disc"},
            {"extended", disc.is_extended},
            {"creator", disc.creator},
            {"tracks", disc.cylinders()},
            {"sides", disc.sides()},
            {"track0_bytes", ids.empty() ? 0 : first.stored_bytes()},
            {"track0_sector_ids", ids},
            {"sector_size", ids.empty() ? 0 : first.sectors.front().data.size()},
            {"starts_with", program_on(disc, path.filename().string()).command()},
            {"catalogue", catalogue}};
}

Json describe_tape(const Tape& tape) {
    const TapeFacts facts = facts_of(tape);
    return {{"kind", "tape"},
            {"format", facts.format},
            {"seconds", std::round(10 * facts.seconds) / 10},
            {"blocks", facts.blocks},
            {"files", facts.files}};
}

Json describe_binary(const MediaFile& file) {
    const std::optional<AmsdosHeader> header = amsdos_header(file.bytes);
    Json facts{{"kind", header && header->is_basic() ? "BASIC program" : "binary"},
               {"length", amsdos_data(file.name(), file.bytes).rest().size()},
               {"amsdos_header", header.has_value()}};
    if (header) facts.update({{"load", header->load}, {"entry", header->entry}});
    return facts;
}

Json describe_medium(const MediaFile& file, const ProgramOptions& options) {
    if (file.medium == Medium::disc)
        return describe_disc(file.path, decode_disc(file.name(), file.bytes, warn));
    if (file.medium == Medium::tape) return describe_tape(*decode_tape(file.name(), file.bytes, warn));
    if (file.medium == Medium::binary) return describe_binary(file);
    const MachineState machine = load_program(file, options, warn);
    if (file.medium == Medium::snapshot) return describe_snapshot(machine, file.bytes.at(0x10));
    Json facts{{"kind", "screen"}};
    facts.update(colours_of(machine.video.gate_array));
    return facts;
}

Json describe_program(const fs::path& path, const ProgramOptions& options) {
    const MediaFile file = read_media_file(path);
    Json facts = describe_medium(file, options);
    if (file.path != file.on_host) facts["member"] = file.path.filename().string();
    for (const fs::path& member : file.set.members) facts["members"].push_back(member.filename().string());
    return facts;
}

std::string catalogue_line(const Json& file) {
    std::string line = fmt::format("\n  {:>2}:{:<13}{:>4} KB", file["user"].get<int>(),
                                   file["name"].get<std::string>(), file["blocks"].size());
    if (!file.contains("amsdos")) return line;
    const auto field = [&](const char* key) { return file["amsdos"][key].get<int>(); };
    return line + fmt::format("  {:<6} {:>6} bytes at &{:04X}, entry &{:04X}",
                              field("type") < AmsdosHeader::binary ? "BASIC" : "binary", field("length"),
                              field("load"), field("entry"));
}

std::string part_line(const Json& part) {
    const auto text = [&](const char* key) { return printable(part[key].get<std::string>(), 200); };
    return fmt::format("\n  {}: mode {} at {}, {}, {} {} at {:g} a second, {:g} s, {} bytes", text("input"),
                       part["mode"].get<int>(), text("screen"), text("player"), part["frames"].get<int>(),
                       part["frames"] == 1 ? "frame" : "frames", part["frames_per_second"].get<double>(),
                       part["seconds"].get<double>(), part["scene_bytes"].get<int>());
}

std::string text_of(const std::string& key, const Json& value) {
    if (value.is_array()) {
        std::string text;
        for (const Json& item : value) {
            const char* separator = text.empty() ? "" : item.is_string() ? ", " : " ";
            text += !item.is_object() ? separator + text_of(key, item)
                    : key == "parts"  ? part_line(item)
                                      : catalogue_line(item);
        }
        return text;
    }
    if (key == "pc" || key == "sp" || key == "load" || key == "entry")
        return fmt::format("&{:04X}", value.get<int>());
    if (key == "track0_sector_ids") return fmt::format("&{:02X}", value.get<int>());
    if (value.is_number_float()) return fmt::format("{:.6g}", value.get<double>());
    if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
    return value.is_string() ? printable(value.get<std::string>(), 200) : value.dump();
}

}  // namespace

int info_command(const InfoOptions& options) {
    InputOptions input = options.input;
    input.tells_rate = false;
    input.program.screen_mode = input.scene.screen.mode;
    const fs::path& path = input.path.value();
    const Json facts = !input.is_scene() ? describe_program(path, input.program)
                       : input.is_film() ? describe_film(input)
                                         : describe_scene(path, input);
    if (options.json) {
        fmt::print("{}\n", facts.dump(2, ' ', false, Json::error_handler_t::replace));
    } else {
        for (const auto& [key, value] : facts.items()) fmt::print("{:<19}{}\n", key, text_of(key, value));
    }
    return exit_done;
}

}  // namespace tribeam
