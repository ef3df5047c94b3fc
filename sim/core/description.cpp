#include "core/description.hpp"

#include <regex>

#include "base/files.hpp"
#include "toml/fields.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 1000;
constexpr std::size_t longest_module_name = 100;

Socket socket_in(const Fields& fields) {
    const std::string name = replaced(lower_case(fields.text("socket")), " ", "_");
    const auto* const found = std::ranges::find(socket_names, name);
    if (found == socket_names.end())
        throw InputError{fields.place_of("socket"), R"(socket is "crtc", "gate_array" or "video")"};
    return static_cast<Socket>(found - socket_names.begin());
}

std::string top_in(const Fields& fields, Socket socket) {
    std::string top = fields.text("top");
    if (top.empty()) return fmt::format("user_{}", name_of(socket));
    if (top.size() > longest_module_name || !std::regex_match(top, std::regex{R"([A-Za-z_]\w*)"}))
        throw InputError{fields.place_of("top"), "top is the name of a module or an entity"};
    return top;
}

// One text can hold several, as on a command line.
Words options_in(const Fields& fields, const std::string& key) {
    const Words options = fields.texts(key);
    return options.size() == 1 ? words_of(options.front()) : options;
}

}  // namespace

bool is_vhdl(const fs::path& file) {
    return lower_case_extension(file) == ".vhd" || lower_case_extension(file) == ".vhdl";
}

fs::path find_source(const fs::path& folder, std::string name, const std::string& place) {
    // As Windows' tools write it.
    std::ranges::replace(name, '\\', '/');
    const std::optional<fs::path> file = find_in_any_case(folder / name);
    if (!file || !is_regular_file(*file)) throw InputError{place, "there is no file " + printable(name, 200)};
    const Words verilog{".v", ".sv", ".vh", ".svh", ".vlt"};
    if (!is_vhdl(*file) && std::ranges::count(verilog, lower_case_extension(*file)) == 0)
        throw InputError{place, printable(name, 200) + " is not a .v, .sv or .vhd file"};
    return fs::canonical(*file);
}

CoreDescription read_core_description(const fs::path& path) {
    if (const std::string extension = lower_case_extension(path);
        extension == ".v" || extension == ".sv" || is_vhdl(path))
        throw InputError{path.string(), "--core takes a TOML file; tribeam core init writes one from this"};
    const toml::table table = read_toml(path);
    const Fields fields{table,
                        path.string(),
                        {"socket", "files", "top", "crtc", "clocks_per_tick", "verilator", "ghdl", "known"}};
    CoreDescription core{.sources{path.string(), fs::absolute(path).parent_path(), {}}};
    core.socket = socket_in(fields);
    CoreSources& sources = core.sources;
    const Words names = fields.texts("files");
    if (names.empty() || names.size() > most_files)
        throw InputError{fields.place_of("files"),
                         fmt::format("files lists the core's sources, up to {} of them", most_files)};
    for (const std::string& name : names) {
        const fs::path file = find_source(sources.folder, name, fields.place_of("files"));
        if (std::ranges::count(sources.files, file) == 0) sources.files.push_back(file);
    }
    sources.top = top_in(fields, core.socket);
    sources.verilator_options = options_in(fields, "verilator");
    sources.ghdl_options = options_in(fields, "ghdl");

    if (const int type = fields.number("crtc", 0, 4, -1); type >= 0) core.crtc = static_cast<CrtcType>(type);
    core.clocks_per_tick = fields.number("clocks_per_tick", 1, CoreDescription::most_clocks_per_tick, 1);
    for (const Fields& known : fields.tables("known", {"rule", "reason"})) {
        const Waiver& waiver = core.waivers.emplace_back(
            Waiver{known.text("rule"), known.text("reason"), known.place_of("rule")});
        if (waiver.rule.empty() || waiver.reason.empty())
            throw known.error("a known difference needs a rule and a reason");
    }
    return core;
}

}  // namespace tribeam
