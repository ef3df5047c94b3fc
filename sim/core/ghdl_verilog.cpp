#include "core/ghdl_verilog.hpp"

#include <fmt/core.h>

#include <map>
#include <regex>
#include <sstream>

#include "base/letter_case.hpp"

namespace tribeam {
namespace {

// A longer line holds only a constant, and would overflow the matcher's stack.
constexpr std::size_t longest_matched_line = 2000;

// GHDL copies names that are keywords in Verilog. Only those that start a declaration are meant as keywords.
std::string with_keywords_escaped(const std::string& line) {
    static const std::regex declaration{R"(^ *\(?(input|output|inout|wire|reg) +(?=[\[a-zA-Z]))"};
    static const std::regex keyword{
        R"(\b(input|output|wire|reg|buf|cell|config|deassign|design|disable|edge|event|force|fork|include|)"
        R"(instance|join|large|medium|parameter|primitive|pulldown|pullup|release|repeat|small|specify|table|)"
        R"(task|time|tran|tri|wand|wor)\b)"};
    std::smatch start;
    const std::size_t kept = std::regex_search(line, start, declaration) ? start.length() : 0;
    return line.substr(0, kept) + std::regex_replace(line.substr(kept), keyword, "\\$1 ");
}

// A constant of more than 32 bits is printed in quotes, which Verilog takes for text.
std::string with_numbers_for_strings(std::string line) {
    for (std::size_t open = line.find('"'); open != std::string::npos; open = line.find('"', open)) {
        const std::size_t close = line.find_first_not_of("01XZ", open + 1);
        if (close == std::string::npos || line[close] != '"') break;
        line.erase(close, 1).replace(open, 1, fmt::format("{}'b", close - open - 1));
    }
    return line;
}

// Some signed operations are printed as unsigned ones, and some are left in VHDL.
std::string with_signs_respected(std::string line) {
    static const std::vector<std::pair<std::regex, std::string>> rewrites{
        {std::regex{R"((\$signed\(\S+\)) >> )"}, "$1 >>> "},
        {std::regex{R"((\w+) <= std_logic_vector\(abs (.+)\);)"}, "assign $1 = $2 < 0 ? -$2 : $2;"},
        {std::regex{R"((\w+) <= (\S+) when (.+) else (\S+);)"}, "assign $1 = $3 ? $2 : $4;"},
        {std::regex{R"(= (\S+) ([/%]) (\S+); // s(div|rem))"}, "= $$signed($1) $2 $$signed($3);"},
        // VHDL's mod has the sign of the divisor. The extra bit keeps the sum from overflowing.
        {std::regex{R"(= (\S+) % (\S+); // smod)"},
         "= ($$signed({$$signed($1) < 0, $1}) % $$signed($2) + $$signed($2)) % $$signed($2);"}};
    if (line.find("signed(") == std::string::npos && line.find("; // s") == std::string::npos) return line;
    for (const auto& [wrong, right] : rewrites) line = std::regex_replace(line, wrong, right);
    return line;
}

// What each `case` gives "when others", by the net that it drives. The Verilog leaves that out.
std::map<std::string, std::string> defaults_in(const std::string& vhdl) {
    static const std::regex selection{R"( *with .+ select (\w+) <=)"};
    static const std::regex one_bit{R"('(.)')"};
    static const std::regex every_bit{R"(\((\d+) downto 0 => '(.)'\))"};
    constexpr std::string_view others = " when others;";
    std::map<std::string, std::string> defaults;
    std::string net;
    std::istringstream lines{vhdl};
    for (std::string line; std::getline(lines, line);) {
        if (std::smatch parts; line.ends_with("<=") && std::regex_match(line, parts, selection)) {
            net = parts[1];
        } else if (line.ends_with(others)) {
            line.resize(line.size() - others.size());
            line.erase(0, line.find_first_not_of(' '));
            defaults[net] = line.starts_with('"')
                                ? line
                                : std::regex_replace(std::regex_replace(line, every_bit, "{($1+1){1'b$2}}"),
                                                     one_bit, "1'b$1");
        }
    }
    return defaults;
}

std::string mended(const std::string& line) {
    static const std::regex origin{R"( */\* ([^"\\]*):(\d+):\d+ +\*/)"};
    if (line.size() > longest_matched_line) return with_numbers_for_strings(line);
    if (std::smatch place; std::regex_match(line, place, origin))
        return fmt::format("`line {} \"{}\" 0", place.str(2), place.str(1));
    return with_keywords_escaped(with_signs_respected(with_numbers_for_strings(line)));
}

// Of a line such as "2'b01: n30_o <= a;".
std::string net_assigned_in(const std::string& choice) {
    const std::size_t start = choice.find(": ") + 2;
    return choice.substr(start, choice.find(' ', start) - start);
}

}  // namespace

std::string fit_for_verilator(const GhdlNetlist& netlist, const std::string& top,
                              const std::string& top_file) {
    const std::map<std::string, std::string> defaults = defaults_in(netlist.vhdl);
    // Inner names are lower-cased, and DO would become a keyword of SystemVerilog.
    std::string text = "`begin_keywords \"1364-2001\"\n";
    std::size_t module_start = 0;
    std::string previous;
    std::istringstream lines{netlist.verilog};
    for (std::string line; std::getline(lines, line); previous = line) {
        if (line.ends_with(" endcase") && previous.find("default:") == std::string::npos) {
            if (const auto value = defaults.find(net_assigned_in(previous)); value != defaults.end())
                text += mended(fmt::format("      default: {} <= {};", value->first, value->second)) + '\n';
        }
        if (line.starts_with("module ")) {
            module_start = text.size();
            const bool is_top = in_lower_case(line) == "module " + in_lower_case(top);
            text += is_top ? fmt::format("{}\nmodule {}", mended(fmt::format("/* {}:1:1 */", top_file)), top)
                           : line;
        } else if (line == "endmodule" && previous.ends_with(");") &&
                   previous.find("put ") != std::string::npos) {
            // An empty module stands for a component that is not in VHDL. The user's Verilog must have it.
            text.resize(module_start);
        } else {
            text += mended(line);
        }
        text += '\n';
    }
    return text + "`end_keywords\n";
}

}  // namespace tribeam
