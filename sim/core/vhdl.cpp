#include "core/vhdl.hpp"

#include <fmt/core.h>

#include <map>

#include "base/files.hpp"
#include "base/letter_case.hpp"
#include "core/ghdl_verilog.hpp"
#include "core/tools.hpp"

namespace tribeam {
namespace {

struct Name {
    std::string spelling;
    std::string folded;  // to lower case, since VHDL ignores it
    int line;
};

// A source file's names and keywords, outside its comments.
std::vector<Name> names_in(const std::filesystem::path& file) {
    const std::string text = source_text(file);
    const auto is_of_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    const std::string_view line_comment = is_vhdl(file) ? "--" : "//";
    std::vector<Name> names;
    int line = 1;
    for (std::string_view rest = text; !rest.empty();) {
        std::size_t length = std::ranges::find_if_not(rest, is_of_name) - rest.begin();
        if (length > 0) {
            const std::string spelling{rest.substr(0, length)};
            names.push_back({spelling, in_lower_case(spelling), line});
        } else {
            length = rest.starts_with(line_comment) ? rest.find('\n')
                     : rest.starts_with("/*")       ? rest.find("*/")
                                                    : 1;
        }
        const std::string_view passed = rest.substr(0, length);
        line += static_cast<int>(std::ranges::count(passed, '\n'));
        rest.remove_prefix(passed.size());
    }
    return names;
}

struct Entity {
    std::filesystem::path file;
    std::string spelling;  // by whoever is to find it in the Verilog
    bool is_wanted = false;
};

std::map<std::string, Entity> entities_of(const CoreSources& sources) {
    std::map<std::string, Entity> entities;
    Words instantiated;
    std::vector<Name> asked_for{{sources.top, in_lower_case(sources.top), 0}};
    for (const std::filesystem::path& file : sources.files) {
        const std::vector<Name> names = names_in(file);
        if (!is_vhdl(file)) asked_for.insert(asked_for.end(), names.begin(), names.end());
        for (std::size_t i = 1; is_vhdl(file) && i + 1 < names.size(); ++i) {
            const std::string& before = names[i - 1].folded;
            if (before == "entity" && names[i + 1].folded == "is")
                entities[names[i].folded] = {file, names[i].spelling};
            if (before == "component" || before == "work") instantiated.push_back(names[i].folded);
        }
    }
    for (auto& [name, entity] : entities) {
        const auto asked = std::ranges::find(asked_for, name, &Name::folded);
        if (asked != asked_for.end()) entity.spelling = asked->spelling;
        entity.is_wanted =
            asked != asked_for.end() || (sources.top.empty() && std::ranges::count(instantiated, name) == 0);
    }
    return entities;
}

// GHDL refuses a byte order mark, so it gets copies that have none.
Tool::Originals copy_vhdl(const CoreSources& sources, const std::filesystem::path& work) {
    Tool::Originals originals;
    for (const std::filesystem::path& file : sources.files) {
        if (!is_vhdl(file)) continue;
        const std::filesystem::path copy = work / fmt::format("source{:04}.vhd", originals.size());
        write_file(copy, source_text(file));
        originals[copy] = file;
    }
    return originals;
}

std::string synthesized(const CoreSources& sources, const Tool::Originals& files, const std::string& entity,
                        const std::string& language) {
    // Without -dm, GHDL 2.0 loses the clock of an array that it first takes for a memory.
    Words command{"ghdl", "--synth",       "--out=" + language,     "--std=08", "-frelaxed", "-fsynopsys",
                  "-dm",  "--mb-comments", "-fno-caret-diagnostics"};
    command.insert(command.end(), sources.ghdl_options.begin(), sources.ghdl_options.end());
    for (const auto& [copy, original] : files) command.push_back(copy);
    command.insert(command.end(), {"-e", entity});
    Tool ghdl{command, sources, files};
    return ghdl.naming_originals(ghdl.finish().out());
}

}  // namespace

std::vector<Translation> translate_vhdl(const CoreSources& sources, const std::filesystem::path& work) {
    if (std::ranges::none_of(sources.files, is_vhdl)) return {};
    const Tool::Originals files = copy_vhdl(sources, work);
    std::vector<Translation> translations;
    for (const auto& [name, entity] : entities_of(sources)) {
        if (!entity.is_wanted) continue;
        const GhdlNetlist netlist{synthesized(sources, files, name, "verilog"),
                                  synthesized(sources, files, name, "raw-vhdl")};
        const std::filesystem::path verilog = work / (name + ".v");
        write_file(verilog, fit_for_verilator(netlist, entity.spelling, entity.file));
        translations.push_back({verilog, entity.file});
    }
    return translations;
}

int line_of_vhdl_word(const std::filesystem::path& file, const std::string& word) {
    const std::vector<Name> names = names_in(file);
    const auto name = std::ranges::find(names, in_lower_case(word), &Name::folded);
    return name == names.end() ? 1 : name->line;
}

}  // namespace tribeam
