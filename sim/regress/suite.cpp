#include "regress/suite.hpp"

#include <fmt/format.h>
#include <fnmatch.h>
#include <toml++/toml.h>
#include <zlib.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "regress/suite_checks.hpp"
#include "toml/fields.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_include = 8;
constexpr std::size_t most_cases_a_round = 100'000;
constexpr std::size_t longest_name = 200;
constexpr int most_steps = 1200;  // fill the RAM below the screen

Suite::Test test_in(const Fields& fields, const Suite& suite) {
    Suite::Test test{.pattern{},
                     .crtc_types = fields.numbers("crtc", 0, 4, {0, 1, 2, 3, 4}),
                     .widths = fields.numbers("pixels_per_clock", 1, 16, {16})};
    const std::string& name = test.pattern.group = fields.text("name");
    if (name.empty() || characters_in(name) > longest_name)
        throw fields.error(fmt::format("a test needs a name, of up to {} characters", longest_name));
    if (std::ranges::any_of(suite.tests,
                            [&](const Suite::Test& other) { return other.pattern.group == name; }))
        throw fields.error("two tests are named " + name);
    if (std::ranges::any_of(test.widths, [](int width) { return width != 1 && width != 16; }))
        throw fields.error("pixels_per_clock is 1 or 16");
    test.pattern.seconds = fields.number("seconds", 1, 86'400, 120);
    return test;
}

void refuse_own_options(const Fields& fields, const Words& command) {
    const std::map<std::string, std::string> keys{{"--crtc", "crtc"},
                                                  {"--pixels-per-clock", "pixels_per_clock"},
                                                  {"--screenshot", "picture"},
                                                  {"--report", "timings"}};
    for (const std::string& word : command) {
        if (const auto key = keys.find(word.substr(0, word.find('='))); key != keys.end())
            throw fields.error(
                fmt::format("the regression sets {}; give the test {} = ...", key->first, key->second));
    }
}

// The extension keeps --update from writing over a program.
std::string reference_in(const Fields& fields, const std::string& key, const std::string& extension) {
    std::string name = fields.text(key);
    if (!name.empty() && lower_case_extension(name) != extension)
        throw fields.error(fmt::format("{} names a {} file", key, extension));
    return name;
}

void read_command(Case& pattern, const Fields& fields, const fs::path& folder, const fs::path& data) {
    pattern.arguments = fields.texts("command");
    if (pattern.arguments.empty() && pattern.is_check) pattern.arguments = {"basic"};
    if (pattern.arguments.size() == 1) pattern.arguments = words_of(pattern.arguments.front());
    if (!pattern.arguments.empty() && pattern.arguments.front() == "tribeam")
        pattern.arguments.erase(pattern.arguments.begin());
    const Words commands{"run", "basic", "volumes", "slideshow"};
    if (pattern.arguments.empty() || std::ranges::count(commands, pattern.arguments.front()) == 0) {
        throw fields.error("a program needs a command that starts with run, basic, volumes or slideshow");
    }
    refuse_own_options(fields, pattern.arguments);
    for (std::string& word : pattern.arguments) word = replaced(word, "{data}", data);
    pattern.suite_folder = folder;
}

void add_program(Suite& suite, const Fields& fields, const fs::path& folder, const fs::path& data) {
    Suite::Test test = test_in(fields, suite);
    Case& pattern = test.pattern;
    read_command(pattern, fields, folder, data);
    pattern.picture = reference_in(fields, "picture", ".png");
    pattern.timings = reference_in(fields, "timings", ".json");
    pattern.expectation = fields.text("expect");
    for (const std::string& reference : {pattern.picture, pattern.timings}) {
        if (!reference.empty() && reference.find("{crtc}") == std::string::npos && test.crtc_types.size() > 1)
            pattern.shares_references = true;
    }
    suite.tests.push_back(std::move(test));
}

void add_check(Suite& suite, const Fields& fields, const fs::path& folder, const fs::path& data) {
    Suite::Test test = test_in(fields, suite);
    test.pattern.is_check = true;
    read_command(test.pattern, fields, folder, data);
    test.pattern.check = check_in(fields);
    locate_outside_files(test.pattern);
    suite.tests.push_back(std::move(test));
}

void add_random(Suite& suite, const Fields& fields) {
    Suite::Test test = test_in(fields, suite);
    test.count = fields.number("count", 1, 10'000, 1);
    test.pattern.steps = fields.number("steps", 1, most_steps, 300);
    test.pattern.resets = fields.number("resets", 0, 1, 0) != 0;
    test.pattern.shrinks = fields.number("shrink", 0, 1, 1) != 0;
    suite.tests.push_back(std::move(test));
}

void add_known(Suite& suite, const Fields& fields) {
    KnownDifference known{fields.text("reason"), fields.number("register", 0, 31, -1),
                          lower_case(fields.text("signal"))};
    if (!known.signal.empty() && std::ranges::count(signal_names, known.signal) == 0)
        throw fields.error(fmt::format("signal is one of {}", fmt::join(signal_names, ", ")));
    const std::string rule = fields.text("rule");
    const std::array kinds{!rule.empty(), known.crtc_register >= 0, !known.signal.empty()};
    if (known.reason.empty() || std::ranges::count(kinds, true) != 1)
        throw fields.error("a known difference needs a reason, and a rule, a register or a signal");
    if (rule.empty()) {
        suite.known.push_back(known);
    } else {
        suite.waivers.push_back({rule, known.reason, fields.place_of("rule")});
    }
}

void read_into(Suite& suite, const std::string& name, const fs::path& from, const fs::path& data,
               std::vector<fs::path>& read) {
    const bool is_ours = name == "smoke" || name == "nightly" || name == "outside" || name == "core";
    const fs::path path = is_ours ? data / "regress" / (name + ".toml") : from / name;
    if (std::ranges::any_of(read, [&](const fs::path& other) { return same_file(other, path); })) return;
    if (read.size() == deepest_include)
        throw InputError{path.string(), fmt::format("a suite is at most {} files", deepest_include)};
    read.push_back(path);

    const toml::table table = read_toml(path);
    const Fields top{table,
                     path.string(),
                     {"include", "only", "minutes", "program", "random", "known", "check", "common"}};
    const fs::path folder = fs::absolute(path).parent_path();
    const std::ptrdiff_t tests_before = std::ssize(suite.tests);
    for (const std::string& other : top.texts("include")) read_into(suite, other, folder, data, read);
    if (const Words only = top.texts("only"); !only.empty()) {
        const auto is_left_out = [&](const Suite::Test& test) {
            return std::ranges::none_of(only, [&](const std::string& pattern) {
                return fnmatch(pattern.c_str(), test.pattern.group.c_str(), 0) == 0;
            });
        };
        suite.tests.erase(std::remove_if(suite.tests.begin() + tests_before, suite.tests.end(), is_left_out),
                          suite.tests.end());
    }
    suite.minutes = top.number("minutes", 0, 100'000, static_cast<int>(suite.minutes));
    for (const Fields& fields : top.tables("program", {"name", "command", "picture", "timings", "expect",
                                                       "crtc", "pixels_per_clock", "seconds"}))
        add_program(suite, fields, folder, data);
    for (const Fields& fields : check_tables(top)) add_check(suite, fields, folder, data);
    for (const Fields& fields : top.tables(
             "random", {"name", "count", "steps", "resets", "shrink", "crtc", "pixels_per_clock", "seconds"}))
        add_random(suite, fields);
    for (const Fields& fields : top.tables("known", {"reason", "rule", "register", "signal"}))
        add_known(suite, fields);
}

std::uint32_t crc_of(std::uint32_t start, const std::string& text) {
    return crc32_z(start, text_bytes(text).data(), text.size());
}

Case variant_of(const Suite::Test& test, int type, int width, int number, std::uint32_t seed) {
    Case job = test.pattern;
    job.crtc = type;
    job.pixels_per_clock = width;
    job.name = fmt::format("{}/crtc{}/x{}{}", job.group, type, width,
                           job.steps > 0 ? fmt::format("/{}", number) : "");
    job.seed = crc_of(seed, job.name);
    for (std::string* reference : {&job.picture, &job.timings})
        *reference = replaced(*reference, "{crtc}", std::to_string(type));
    fit_to_type(job.check, type);
    std::string plain = job.name.substr(0, 60);
    std::ranges::replace_if(
        plain, [](unsigned char c) { return c > 'z' || std::isalnum(c) == 0; }, '_');
    job.own_folder = fmt::format("cases/{}-{:08x}", plain, crc_of(0, job.name));
    return job;
}

}  // namespace

std::vector<Case> Suite::cases(std::uint32_t seed, int round, std::optional<int> only_type) const {
    std::vector<Case> all;
    for (const Test& test : tests) {
        for (int i = 0; i < test.count && (round == 0 || test.pattern.steps > 0); ++i) {
            for (const int type : test.crtc_types) {
                if (only_type.value_or(type) != type) continue;
                for (const int width : test.widths) {
                    Case& job = all.emplace_back(variant_of(test, type, width, round * test.count + i, seed));
                    job.known = known;
                    job.waivers = waivers;
                }
            }
        }
    }
    return all;
}

Suite read_suite(const std::string& name, const fs::path& data) {
    Suite suite;
    std::vector<fs::path> read;
    read_into(suite, name, "", data, read);
    std::size_t cases = 0;
    for (const Suite::Test& test : suite.tests)
        cases += test.count * test.crtc_types.size() * test.widths.size();
    if (cases == 0)
        throw InputError{name,
                         "the suite has no tests; add [[program]] or [[random]], or include = \"smoke\""};
    if (cases > most_cases_a_round)
        throw InputError{name, fmt::format("more than the limit of {} cases a round", most_cases_a_round)};
    return suite;
}

}  // namespace tribeam
