// Symbol files, key scripts, conditions, suites and summaries.

#include "chips/typist.hpp"
#include "debug/conditions.hpp"
#include "fuzz/fuzz.hpp"
#include "regress/suite.hpp"
#include "regress/summary.hpp"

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
    attempt([&] { static_cast<void>(read_summary(as_file("summary.json", input).parent_path()).speed()); });
}
