#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "base/files.hpp"
#include "script/script.hpp"
#include "script/ssm.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

csl::Script script_in(const ScratchFolder& folder, const std::string& text) {
    return csl::read_script(folder.write("a.csl", text), [](const std::string&) {});
}

std::vector<csl::Stroke> strokes_of(const std::string& text) {
    const ScratchFolder folder;
    write_file(folder / "keys.txt", "{a\r\n\\(");
    std::vector<csl::Stroke> strokes;
    for (const csl::Step& step : script_in(folder, text).steps) {
        const auto& more = get<csl::Type>(step.action).strokes;
        strokes.insert(strokes.end(), more.begin(), more.end());
    }
    return strokes;
}

using Chords = std::vector<std::vector<std::string_view>>;

void check_keys(const std::string& text, const Chords& chords) {
    INFO(text);
    const std::vector<csl::Stroke> strokes = strokes_of(text);
    REQUIRE(strokes.size() == chords.size());
    for (std::size_t n = 0; n < chords.size(); ++n) {
        KeyMatrix expected;
        for (const std::string_view name : chords[n]) expected.press(key_named(name).value());
        for (int line = 0; line < KeyMatrix::lines; ++line)
            CHECK(strokes[n].keys.read(line) == expected.read(line));
    }
}

// Down, up, down, up...
std::vector<int> times_of(const std::string& text) {
    std::vector<int> times;
    for (const csl::Stroke& stroke : strokes_of(text)) {
        times.push_back(stroke.down.count());
        times.push_back(stroke.then_up.count());
    }
    return times;
}

TEST_CASE("key_output has codes and groups, and skips what the CPC lacks") {
    check_keys(R"(key_output 'aB;"\(RET)' ; it's a comment)",
               {{"a"}, {"SHIFT", "b"}, {";"}, {"SHIFT", "2"}, {"RETURN"}});
    check_keys(R"(key_output '{\(SHI)1}{ab}\(fn7)\(ARL)')", {{"SHIFT", "1"}, {"a", "b"}, {"F7"}, {"LEFT"}});
    check_keys(R"(key_output '\({)\(})\(\)\(')')", {{"SHIFT", "["}, {"SHIFT", "]"}, {"\\"}, {"SHIFT", "7"}});
    check_keys("key_output \u2018\u00e9~\u00a3 \u2019", {{"SHIFT", "^"}, {"SPACE"}});
}

TEST_CASE("key_from_file types each character as itself") {
    check_keys("key_from_file 'KEYS.TXT'", {{"SHIFT", "["}, {"a"}, {"RETURN"}, {"\\"}, {"SHIFT", "8"}});
}

TEST_CASE("key_delay sets the pauses, and with three numbers the press too") {
    CHECK(times_of("key_output 'ab'") == std::vector{39936, 19968, 39936, 19968});
    CHECK(times_of("key_delay 500000 900000\nkey_output 'a\\(RET)'") ==
          std::vector{99840, 500000, 99840, 900000});
    CHECK(times_of("key_delay 1 2 3\nkey_output 'aa\\(RET)'") == std::vector{1, 2, 1, 2, 1, 3});
    CHECK(times_of("key_delay 1 2 3\nkey_output 'a\\(KOF)b'") == std::vector{1, 0, 1, 2});
}

TEST_CASE("A key that is typed twice is up for two scans in between") {
    CHECK(times_of("key_output 'a'\nkey_output 'A'") == std::vector{39936, 39936, 39936, 19968});
}

TEST_CASE("A script from Windows finds its files") {
    const ScratchFolder folder;
    make_folder(folder / "Discs");
    write_file(folder / "Discs/side-ghosts'n.dsk", "");
    const std::string text = GENERATE(
        "\xEF\xBB\xBF"
        "DISK_DIR\t'discs\\'\r\n\r\n\tDisk_Insert b 'SIDE-GHOSTS'N.DSK';B\r\n",
        "disk_dir 'C:\\DISCS'\r\rdisk_insert B \"side-ghosts'n.dsk\"",
        "disk_dir '.\\Discs\\side-'\n;\ndisk_insert B 'ghosts'n.dsk'\x1a\x1a");
    const csl::Script script = script_in(folder, text);
    REQUIRE(script.steps.size() == 1);
    CHECK(script.steps[0].place.line == 3);
    const auto& disc = get<csl::InsertDisc>(script.steps[0].action);
    CHECK(disc.drive == 1);
    CHECK(same_file(disc.file, folder / "Discs/side-ghosts'n.dsk"));
}

TEST_CASE("csl_load runs a script, and comes back") {
    const ScratchFolder folder;
    write_file(folder / "b.CSL", "wait 2");
    std::vector<int> waits;
    for (const csl::Step& step : script_in(folder, "wait 1\ncsl_load 'B'\ncls_load 'b.csl'\nwait 3").steps)
        waits.push_back(get<csl::Wait>(step.action).time.count());
    CHECK(waits == std::vector{1, 2, 2, 3});
}

TEST_CASE("A line that cannot be obeyed is refused with its place and both versions") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"cpc_model 4", "no Plus"},
        {"gate_array 40007", "only the 40010"},
        {"memory_exp 3", "only expansions"},
        {"rom_config C 0 'a.cpr'", "no cartridge"},
        {"crtc_select 5", "not '5'"},
        {"jump 1", "no such instruction"},
        {"wait", "needs microseconds"},
        {"wait -1", "not '-1'"},
        {"wait 1 000", "'000' is too much"},
        {"wait 2592000000000", "more than 30 days"},
        {"key_output 'a", "never closed"},
        {"key_output '{a'", "never closed"},
        {"key_output '\\(FN10)'", "no key has the code"},
        {"disk_insert C 'a.dsk'", "A and B"},
        {"disk_insert 'a.dsk'", "no file a.dsk"},
        {"screenshot_name ''", "needs a file's name"},
        {"csl_load 'a'", "already running"},
    }));
    const ScratchFolder folder;
    CHECK_THROWS_WITH(script_in(folder, "csl_version 1.0\nwait 1\n" + line),
                      Catch::Contains("a.csl:3: " + line.substr(0, line.find(' '))) &&
                          Catch::Contains(cause) &&
                          Catch::EndsWith("(the script is CSL 1.0; tribeam reads CSL 1.1)"));
}

TEST_CASE("Scripts that load too much are refused") {
    const ScratchFolder folder;
    for (int n = 0; n < 70; ++n)
        write_file(folder / fmt::format("{}.csl", n), fmt::format("csl_load '{0}'\ncsl_load '{0}'", n + 1));
    write_file(folder / "70.csl", ";");
    write_file(folder / "large.csl", std::string(600'000, ';'));
    CHECK_THROWS_WITH(script_in(folder, "csl_load '0'"), Catch::Contains("more than 64 deep"));
    CHECK_THROWS_WITH(script_in(folder, "csl_load '20'"), Catch::Contains("more than 1000 files"));
    CHECK_THROWS_WITH(script_in(folder, "csl_load large\ncsl_load large"), Catch::Contains("1024 KB in all"));
}

TEST_CASE("An SSM code is two spare opcodes, one straight after the other") {
    ssm::Decoder decoder;
    CHECK_FALSE(decoder.take(0xfffb, 0x3f));
    CHECK_FALSE(decoder.take(0xfffe, 0x3e));
    CHECK(decoder.take(0, 0x3d) == 0x3d3e);
    CHECK_FALSE(decoder.take(2, 0x01));
    CHECK_FALSE(decoder.take(4, GENERATE(0x77, 0xfe, 0xff)));
    CHECK_FALSE(decoder.take(6, 0x01));
}

}  // namespace
}  // namespace tribeam::test
