// Symbol files, key scripts, CSL scripts, conditions, suites and summaries.

#include <regex>

#include "chips/typist.hpp"
#include "debug/conditions.hpp"
#include "fuzz/fuzz.hpp"
#include "regress/suite.hpp"
#include "regress/summary.hpp"
#include "script/script.hpp"

void tribeam::test::fuzz(const Bytes& input) {
    static const SymbolTable symbols{{{"start", 1}}};
    const std::string text{input.begin(), input.end()};
    attempt([&] { parse_symbols("a.sym", input); });
    attempt([&] { Typist{text.substr(0, 64)}.scan(0); });
    attempt([&] { parse_condition("--break", text, symbols); });
    attempt([&] { parse_beam("--from", text); });
    attempt([&] {
        // An include could name any file of the host.
        const std::filesystem::path file = as_file("a.toml", input);
        if (text.find('/') == std::string::npos) read_suite(file, file.parent_path());
    });
    attempt([&] {
        // So could a script, with a backslash too. Key codes are let through.
        static const std::regex path{R"(/|\\(?!\())"};
        if (!std::regex_search(text, path)) csl::read_script(as_file("a.csl", input), quietly);
    });
    attempt([&] { static_cast<void>(read_summary(as_file("summary.json", input).parent_path()).speed()); });
}
