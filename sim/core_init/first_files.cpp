#include "core_init/first_files.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/letter_case.hpp"
#include "core/harness.hpp"
#include "core/tools.hpp"
#include "core_init/adapter.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr const char* command_name = "core init";
constexpr const char* as_for_an_fpga = "-UVERILATOR";

bool has_branch_for_verilator(const fs::path& file) {
    std::istringstream lines{source_text(file)};
    for (std::string line; std::getline(lines, line);) {
        const Words words = words_of(line.substr(0, line.find_first_of("/\"'\r")));
        if (words.size() == 2 && words[0].starts_with("`if") && words[1] == "VERILATOR") return true;
    }
    return false;
}

std::vector<Design::Module> tops_of(CoreSources sources, const Words& asked_for) {
    std::vector<Design::Module> tops;
    for (const std::string& top : asked_for.empty() ? Words{""} : asked_for) {
        const TemporaryFolder work;
        sources.top = top;
        std::ranges::copy(read_design(sources, work.path()).tops, std::back_inserter(tops));
    }
    return tops;
}

bool fits(const Design::Module& top, Socket socket) {
    try {
        harness_for(top, socket);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::string names_of(const std::vector<Chip>& chips) {
    Words names;
    std::ranges::transform(chips, std::back_inserter(names), &Chip::name);
    return fmt::format("{}", fmt::join(names, ", "));
}

// Null if there is none.
const Chip* the_one(const std::vector<Chip>& chips, bool (Chip::*is_of_kind)() const, const char* kind) {
    std::vector<Chip> alike;
    std::ranges::copy_if(chips, std::back_inserter(alike), is_of_kind);
    if (alike.size() > 1)
        throw InputError{command_name,
                         fmt::format("{} each look like a {}; name one with --top", names_of(alike), kind)};
    return alike.empty() ? nullptr : &*std::ranges::find_if(chips, is_of_kind);
}

Seating seating_of(const std::vector<Chip>& chips, std::optional<Socket> socket) {
    const Chip* crtc = socket == Socket::gate_array ? nullptr : the_one(chips, &Chip::is_crtc, "CRTC");
    const Chip* gate_array =
        socket == Socket::crtc ? nullptr : the_one(chips, &Chip::is_gate_array, "Gate Array");
    if (crtc == nullptr && gate_array == nullptr && (!socket || chips.size() > 1)) {
        throw InputError{
            command_name,
            fmt::format("no top module ({}) has a CRTC's MA and RA, or a Gate Array's INT and READY; "
                        "name yours with --top and --socket",
                        printable(names_of(chips), 200))};
    }
    if (!socket)
        socket = crtc == nullptr ? Socket::gate_array : gate_array == nullptr ? Socket::crtc : Socket::video;
    // The user has said what it is, so a chip that was not recognised is the one that is left.
    const auto other_than = [&](const Chip* known) {
        return known == &chips.front() ? &chips.back() : &chips.front();
    };
    if (crtc == nullptr && socket != Socket::gate_array) crtc = other_than(gate_array);
    if (gate_array == nullptr && socket != Socket::crtc) gate_array = other_than(crtc);
    return {*socket, crtc, gate_array};
}

// The makers' part numbers give the type away.
int likely_type_of(const Chip& crtc) {
    const std::string name = in_lower_case(crtc.name);
    return name.find("6845r") != std::string::npos ? 1 : name.find("mc6845") != std::string::npos ? 2 : 0;
}

class DescriptionWriter {
public:
    DescriptionWriter(const CoreInitRequest& request, Socket socket) : request_{request}, socket_{socket} {
        text_ = "# Your core, for tribeam's --core. docs/cores.md describes the keys.\n\n";
        add("socket", toml::value{std::string{name_of(socket)}});
    }

    void add(std::string_view key, const auto& value, const std::string& doubt = {}) {
        std::ostringstream line;
        line << key << " = "
             << toml::toml_formatter{value, toml::format_flags::allow_unicode_strings |
                                                toml::format_flags::indent_array_elements};
        if (!doubt.empty()) line << "  # " << guess_mark << doubt;
        text_ += line.str() + '\n';
    }

    void add_list(std::string_view key, const Words& words, const std::string& doubt = {}) {
        toml::array list;
        list.insert(list.end(), words.begin(), words.end());
        if (!list.empty()) add(key, list, doubt);
    }

    void add_files(const std::vector<fs::path>& files) {
        Words names;
        for (const fs::path& file : files)
            names.push_back(fs::proximate(file, fs::absolute(request_.folder)));
        add_list("files", names);
    }

    void add_crtc_type(int likely) {
        if (request_.crtc) return add("crtc", toml::value{std::int64_t{*request_.crtc}});
        if (socket_ != Socket::gate_array)
            add("crtc", toml::value{std::int64_t{likely}}, "the type that it means to be, 0 to 4");
    }

    [[nodiscard]] FirstFile file() const { return {request_.folder / "core.toml", text_}; }

private:
    const CoreInitRequest& request_;
    Socket socket_;
    std::string text_;
};

}  // namespace

std::vector<FirstFile> first_files_for(const CoreInitRequest& request) {
    CoreSources sources{command_name, fs::current_path(),        {},
                        {},           request.verilator_options, request.ghdl_options};
    for (const std::string& name : request.files) {
        const fs::path file = find_source(sources.folder, name, command_name);
        if (std::ranges::count(sources.files, file) == 0) sources.files.push_back(file);
    }
    const bool has_branches = std::ranges::any_of(sources.files, has_branch_for_verilator);
    if (has_branches) sources.verilator_options.insert(sources.verilator_options.begin(), as_for_an_fpga);

    const std::vector<Design::Module> tops = tops_of(sources, request.tops);
    const std::vector<Chip> chips{tops.begin(), tops.end()};
    const Seating seating = seating_of(chips, request.socket);
    const auto ready_made =
        std::ranges::find_if(tops, [&](const auto& top) { return fits(top, seating.socket); });

    std::vector<FirstFile> files;
    if (ready_made == tops.end()) {
        files.push_back(
            {request.folder / fmt::format("user_{}.sv", name_of(seating.socket)), adapter_for(seating)});
        sources.files.push_back(fs::absolute(files.back().path));
    }
    DescriptionWriter description{request, seating.socket};
    description.add_files(sources.files);
    if (ready_made != tops.end()) description.add("top", toml::value{ready_made->name});
    description.add_crtc_type(seating.crtc != nullptr ? likely_type_of(*seating.crtc) : 0);
    if (seating.gate_array != nullptr && seating.gate_array->has(Role::tick_enable)) {
        description.add("clocks_per_tick", toml::value{std::int64_t{2}},
                        "make it 4, as at 64 MHz, if edges come a tick late");
    }
    description.add_list("verilator", sources.verilator_options,
                         has_branches ? "its `ifdef VERILATOR is for a test bench of its own" : "");
    description.add_list("ghdl", sources.ghdl_options);
    files.push_back(description.file());
    return files;
}

}  // namespace tribeam
