#include "core/design.hpp"

#include <fmt/core.h>

#include <map>
#include <pugixml.hpp>
#include <regex>
#include <set>
#include <sstream>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "core/tools.hpp"
#include "core/vhdl.hpp"

namespace tribeam {
namespace {

// Verilator's XML.
class Netlist {
public:
    Netlist(const std::filesystem::path& file, const CoreSources& sources,
            std::vector<Translation> translations)
        : sources_{sources}, translations_{std::move(translations)} {
        if (!document_.load_file(file.c_str())) throw InputError{sources.name, "Verilator wrote no netlist"};
        for (const pugi::xml_node& source : root().child("files").children())
            files_[source.attribute("id").value()] = sources.folder / source.attribute("filename").value();
    }

    [[nodiscard]] std::vector<Design::Module> tops() const {
        std::vector<Design::Module> modules;
        for (const pugi::xml_node& tree : root().children("cells")) {
            const char* const name = tree.first_child().attribute("submodname").value();
            if (const pugi::xml_node module =
                    root().child("netlist").find_child_by_attribute("module", "name", name))
                modules.push_back(module_of(module));
        }
        return modules;
    }

    [[nodiscard]] Words open_inputs_in(const std::string& top) const {
        Words lines;
        const pugi::xml_node module =
            root().child("netlist").find_child_by_attribute("module", "name", top.c_str());
        for (const pugi::xpath_node& found :
             module.select_nodes("instance/port[@direction='in' and not(*)]")) {
            const pugi::xml_node instance = found.node().parent();
            lines.push_back(fmt::format("{}: the input {} of {} is not connected", place_of(instance),
                                        found.node().attribute("name").value(),
                                        instance.attribute("name").value()));
        }
        return lines;
    }

    [[nodiscard]] std::vector<std::filesystem::path> users_files() const {
        std::vector<std::filesystem::path> files;
        for (const auto& [id, file] : files_) {
            if (is_regular_file(file) && translation_of(file) == nullptr) files.push_back(file);
        }
        return files;
    }

private:
    [[nodiscard]] pugi::xml_node root() const { return document_.child("verilator_xml"); }

    [[nodiscard]] const Translation* translation_of(const std::filesystem::path& file) const {
        const auto found = std::ranges::find(translations_, file, &Translation::verilog);
        return found == translations_.end() ? nullptr : &*found;
    }

    // The attribute is "file,line,column,...". GHDL marks the lines of statements, but not those of ports.
    [[nodiscard]] std::string place_of(const pugi::xml_node& node) const {
        const Words parts = words_of(replaced(node.attribute("loc").value(), ",", " "));
        std::filesystem::path file = files_.at(parts.at(0));
        if (const Translation* translation = translation_of(file)) file = translation->vhdl;
        const std::string name = node.attribute("origName").value();
        return source_place(sources_, file,
                            is_vhdl(file) ? std::to_string(line_of_vhdl_word(file, name)) : parts.at(1));
    }

    [[nodiscard]] int bits_of(const char* type_id) const {
        const pugi::xml_node type =
            root().child("netlist").child("typetable").find_child_by_attribute("id", type_id);
        const std::string_view kind = type.name();
        if (kind == "refdtype" || kind == "enumdtype") return bits_of(type.attribute("sub_dtype_id").value());
        if (kind != "basicdtype") return 0;
        return std::abs(type.attribute("left").as_int() - type.attribute("right").as_int()) + 1;
    }

    [[nodiscard]] Design::Module module_of(const pugi::xml_node& node) const {
        Design::Module module{node.attribute("name").value(), place_of(node), {}};
        for (const pugi::xml_node& variable : node.children("var")) {
            if (variable.attribute("dir").empty()) continue;
            module.ports.push_back({variable.attribute("name").value(), variable.attribute("dir").value(),
                                    bits_of(variable.attribute("dtype_id").value()), place_of(variable)});
        }
        return module;
    }

    const CoreSources& sources_;
    std::vector<Translation> translations_;
    pugi::xml_document document_;
    std::map<std::string, std::filesystem::path> files_;
};

// Only in the top module's file, since other people's cores have their own loose ends. Verilog makes a wire
// of any name that it does not know, so one that is also undriven is a misspelling.
void check_wires(const std::string& messages, const CoreSources& sources, Design& design) {
    static const std::regex warning{
        R"(%Warning-(IMPLICIT|UNDRIVEN): (.*: Signal (?:is not driven|def.*): '(.*)'))"};
    const std::string& top_place = design.tops.front().place;
    const std::string top_file = top_place.substr(0, top_place.rfind(':') + 1);
    std::set<std::string> undeclared;
    std::istringstream lines{messages};
    for (std::string line; std::getline(lines, line);) {
        std::smatch parts;
        if (!line.starts_with('%') || !std::regex_match(line, parts, warning)) continue;
        const std::string place = complaint_in(sources, parts[2]).place;
        if (!place.starts_with(top_file)) continue;
        if (parts[1] == "IMPLICIT") {
            undeclared.insert(parts[3]);
        } else if (undeclared.contains(parts[3])) {
            throw InputError{place,
                             fmt::format("{} is neither declared nor driven; is it misspelt?", parts.str(3))};
        } else {
            design.loose_ends.push_back(fmt::format("{}: nothing drives {}", place, parts.str(3)));
        }
    }
}

}  // namespace

Design read_design(const CoreSources& sources, const std::filesystem::path& work) {
    Design design;
    const std::vector<Translation> translations = translate_vhdl(sources, work);
    std::ranges::remove_copy_if(sources.files, std::back_inserter(design.verilog), is_vhdl);
    for (const Translation& translation : translations) design.verilog.push_back(translation.verilog);
    if (design.verilog.empty()) throw InputError{sources.name, "its files have no entity " + sources.top};

    Words options{"-Wwarn-IMPLICIT", "-Wwarn-UNDRIVEN",   "--xml-only", "--Mdir", work,
                  "--xml-output",    work / "netlist.xml"};
    if (!sources.top.empty()) options.insert(options.end(), {"--top-module", sources.top});
    const std::string messages =
        Tool{verilator_command(sources, design.verilog, options), sources}.finish().err();
    const Netlist netlist{work / "netlist.xml", sources, translations};
    design.tops = netlist.tops();
    if (design.tops.empty()) throw InputError{sources.name, "its files have no module"};
    if (!sources.top.empty()) {
        design.loose_ends = netlist.open_inputs_in(sources.top);
        check_wires(messages, sources, design);
    }

    std::set<std::filesystem::path> read{sources.files.begin(), sources.files.end()};
    for (const std::filesystem::path& file : netlist.users_files()) read.insert(canonical(file));
    // Such as the file after -f.
    for (const std::string& option : sources.verilator_options) {
        if (std::error_code ignored; is_regular_file(sources.folder / option, ignored))
            read.insert(sources.folder / option);
    }
    design.read.assign(read.begin(), read.end());
    return design;
}

}  // namespace tribeam
