#include <catch2/catch.hpp>
#include <cstdlib>

#include "images.hpp"
#include "media/tape/tape_facts.hpp"
#include "media/tape/tape_file.hpp"

// The blocks and their rules are those of the TZX format, revision 1.20.
namespace tribeam::test {
namespace {

using namespace std::chrono_literals;

Levels played(const std::vector<Bytes>& blocks) {
    return levels_of(cdt_of(blocks));
}

// The lengths of single pulses, whose levels do not matter.
std::vector<int> order_of(const std::vector<Bytes>& blocks) {
    std::vector<int> lengths = played(blocks);
    for (int& length : lengths) length = std::abs(length);
    return lengths;
}

Bytes mark(int length) {
    return tone_block(length, 1);
}

Bytes jump_block(int distance) {
    return block(0x23).words({distance});
}

Bytes loop_block(int turns) {
    return block(0x24).words({turns});
}

Bytes level_block(int level) {
    return block(0x2b).counted(4, {static_cast<std::uint8_t>(level)});
}

Bytes pure_data_block(const Bytes& data, int bits_in_last_byte, int pause_ms = 0) {
    return block(0x14)
        .words({states_in(10), states_in(20)})
        .number(1, bits_in_last_byte)
        .words({pause_ms})
        .counted(3, data);
}

// No pilot, and symbols of one pulse each.
Bytes generalized_block(const std::vector<std::pair<int, int>>& flags_and_lengths, int symbols,
                        const Bytes& data) {
    Fields body = Fields{}.words({0}).number(6, 0);
    body.number(4, symbols).number(1, 1).number(1, flags_and_lengths.size());
    for (const auto& [flags, length] : flags_and_lengths) body.number(1, flags).words({states_in(length)});
    return block(0x19).counted(4, body.bytes(data));
}

std::vector<std::string> warnings_of(const Bytes& file) {
    std::vector<std::string> warnings;
    decode_tape("t", file, [&](const std::string& warning) { warnings.push_back(warning); });
    return warnings;
}

const Bytes loop_end = block(0x25);
const Bytes call_return = block(0x27);

}  // namespace

TEST_CASE("a tape starts low, and a pure tone (ID 12) turns it over after each pulse") {
    CHECK(played({tone_block(100, 3), tone_block(50, 2)}) == Levels{-100, 100, -100, 50, -50});
}

TEST_CASE("edges fall on whole microseconds, and their rounding does not add up") {
    // 1000 T-states are 285.7 microseconds.
    const auto tape = tape_of(cdt_of({block(0x12).words({1000, 7 * 9000})}));
    CHECK(tape->length() == 18s);
    const Levels levels = levels_of(*tape);
    CHECK(Levels(levels.begin(), levels.begin() + 7) == Levels{-285, 286, -286, 285, -286, 286, -286});
}

TEST_CASE("a pulse sequence (ID 13) gives each pulse its own length, and one of 0 takes an edge away") {
    CHECK(played({block(0x13).number(1, 5).words({70, 140, 0, 210, 35})}) == Levels{-20, 100, -10});
}

TEST_CASE("pure data (ID 14) has two pulses a bit, highest bit first, and may use part of its last byte") {
    CHECK(played({pure_data_block({0b1011'1111}, 3)}) == Levels{-20, 20, -10, 10, -20, 20});
    CHECK(played({pure_data_block({0, 0}, 8)}).size() == 32);
    CHECK(played({pure_data_block({0, 0}, 1)}).size() == 18);
}

TEST_CASE("turbo data (ID 11) has a pilot, two sync pulses, its bits and a pause") {
    const Bytes turbo =
        block(0x11).words({350, 105, 140, 35, 70, 3}).number(1, 2).words({5}).counted(3, {0b0100'0000});
    CHECK(played({turbo}) == Levels{-100, 100, -100, 30, -40, 10, -10, 20, -20, 1000, -4000});
}

TEST_CASE("standard data (ID 10) has the Spectrum ROM's timings, and a longer pilot for a flag below 128") {
    const auto [flag, pilot] = GENERATE(table<std::uint8_t, int>({{0x7f, 8063}, {0x80, 3223}}));
    const Bytes data{flag, 0x5a};
    CHECK(played({block(0x10).words({1000}).counted(2, data)}) ==
          played({block(0x11)
                      .words({2168, 667, 735, 855, 1710, pilot})
                      .number(1, 8)
                      .words({1000})
                      .counted(3, data)}));
}

TEST_CASE("a direct recording (ID 15) has a level for each bit, and the next pulse goes on from its last") {
    const Bytes direct =
        block(0x15).words({states_in(20), 0}).number(1, 2).counted(3, {0b1110'0100, 0b0100'0000});
    CHECK(played({direct, mark(100)}) == Levels{60, -40, 20, -60, 120});
}

TEST_CASE("a CSW recording (ID 18) counts samples, and the next pulse goes on from its last level") {
    const Bytes pulses{10, 20, 0, 0x2c, 1, 0, 0};
    const int compression = GENERATE(1, 2);
    Fields body = Fields{}.words({0}).number(3, 100'000).number(1, compression).number(4, 3);
    body.bytes(compression == 2 ? deflated(pulses) : pulses);
    CHECK(played({block(0x18).counted(4, body), mark(50)}) == Levels{-100, 200, -3050});
}

TEST_CASE("generalized data (ID 19) sounds like standard data in the specification's example") {
    const Bytes header{0,   3,   'J', 'P',  'S', 'P',  ' ', ' ',  ' ', ' ',
                       ' ', ' ', 0,   0x1b, 0,   0x40, 0,   0x80, 0xc1};
    Fields body = Fields{}.words({1000}).number(4, 2).bytes({2, 2}).number(4, 152).bytes({2, 2});
    body.bytes({0}).words({2168, 0}).bytes({0}).words({667, 735});
    body.bytes({0}).words({8063}).bytes({1}).words({1});
    body.bytes({0}).words({855, 855}).bytes({0}).words({1710, 1710});
    CHECK(played({block(0x19).counted(4, body.bytes(header))}) ==
          played({block(0x10).words({1000}).counted(2, header)}));
}

TEST_CASE("a generalized symbol starts with an edge, with none, low or high") {
    const std::vector<std::pair<int, int>> alphabet{{0, 10}, {1, 100}, {2, 1000}, {3, 10'000}};
    CHECK(played({generalized_block(alphabet, 8, {0b00'00'01'11, 0b10'10'11'00})}) ==
          Levels{-10, 10'110, -2000, 10'000, -10});
}

TEST_CASE("generalized symbols take as few bits as their alphabet needs, across bytes") {
    const std::vector<std::pair<int, int>> five{{0, 10}, {0, 20}, {0, 30}, {0, 40}, {0, 50}};
    CHECK(order_of({generalized_block(five, 4, {0b100'001'01, 0b1'010'0000})}) ==
          std::vector{50, 20, 40, 30});
    CHECK(order_of({generalized_block({{0, 10}}, 3, {})}) == std::vector{10, 10, 10});
}

TEST_CASE("a pause (ID 20) finishes the last pulse with a millisecond of the other level, and is then low") {
    CHECK(played({mark(100), pause_block(65'535)}) == Levels{-100, 1000, -65'534'000});
    CHECK(played({mark(100), pause_block(5), pause_block(5)}) == Levels{-100, 1000, -9000});
}

TEST_CASE("the pulse after a pause is high, as Gremlin's loaders need") {
    CHECK(played({mark(100), pause_block(5), mark(100)}) == Levels{-100, 1000, -4000, 100});
    CHECK(played({tone_block(100, 2), pause_block(5), mark(100)}) == Levels{-100, 100, -5000, 100});
}

TEST_CASE("a pause of 0 neither stops a CPC's tape nor changes its level") {
    CHECK(played({mark(100), pause_block(0), mark(200)}) == Levels{-100, 200});
}

TEST_CASE("a signal level block (ID 2B) sets the level of the next pulse") {
    CHECK(played({level_block(1), mark(10), level_block(1), mark(20), level_block(0), mark(40)}) ==
          Levels{30, -40});
}

TEST_CASE("blocks that describe the tape, or are for the Spectrum, make no signal") {
    const Bytes text{'a', 'b', 'c'};
    const std::vector<Bytes> silent{
        block(0x21).counted(1, text),
        block(0x22),
        block(0x28).counted(2, {1, 2, 0, 1, 'a'}),
        block(0x2a).number(4, 0),
        block(0x30).counted(1, text),
        block(0x31).number(1, 5).counted(1, text),
        block(0x32).counted(2, {1, 0, 1, 'a'}),
        block(0x33).number(1, 2).bytes({0, 0x15, 0, 0, 0x17, 1}),
        block(0x34).number(8, 0),
        block(0x35).text("Instructions    ").counted(4, text),
        block(0x40).number(1, 0).counted(3, text),
        block(0x5a).text("XTape!").bytes({0x1a, 1, 20}),
    };
    for (const Bytes& each : silent) {
        CAPTURE(int{each[0]});
        CHECK(played({mark(100), each, mark(200)}) == Levels{-100, 200});
    }
}

TEST_CASE("a jump (ID 23) counts blocks from itself, forwards or back") {
    CHECK(order_of({jump_block(1), mark(10), jump_block(2), mark(20), mark(30)}) == std::vector{10, 30});
    CHECK(order_of({jump_block(3), mark(10), jump_block(3), mark(20), jump_block(-3)}) ==
          std::vector{20, 10});
}

TEST_CASE("a loop (IDs 24 and 25) plays its blocks that many times") {
    CHECK(order_of({loop_block(3), mark(10), mark(20), loop_end, loop_block(1), mark(30), loop_end}) ==
          std::vector{10, 20, 10, 20, 10, 20, 30});
}

TEST_CASE("a call (IDs 26 and 27) plays each of its sequences, and may be in a loop or hold one") {
    const Bytes call = block(0x26).words({3, 6, 4, 6});
    CHECK(order_of({loop_block(2), call, loop_end, mark(30), jump_block(5), mark(10), call_return, mark(20),
                    call_return}) == std::vector{20, 10, 20, 20, 10, 20, 30});
    CHECK(order_of({block(0x26).words({1, 3}), mark(30), jump_block(5), loop_block(2), mark(10), loop_end,
                    call_return}) == std::vector{10, 10, 30});
}

TEST_CASE("blocks of an unknown ID are skipped by their length, with one warning") {
    const Bytes unknown = block(0x4b).counted(4, {1, 2, 3});
    const Bytes file = cdt_of({mark(10), unknown, unknown, mark(20)});
    CHECK(warnings_of(file) ==
          std::vector<std::string>{"t, byte 15: a block of the unknown ID &4B is skipped"});
    CHECK(levels_of(*decode_tape("t", file, [](const std::string&) {})) == Levels{-10, 20});
}

TEST_CASE("an archive's signature after the last block is left out, with a warning") {
    CHECK(warnings_of(cdt_of({mark(10), Fields{}.text("File from an archive")})) ==
          std::vector<std::string>{"t, byte 15: the last 20 bytes are no block, and are left out"});
}

TEST_CASE("a damaged CDT is refused with the place and the cause") {
    const auto refusal = [](const std::vector<Bytes>& blocks) { return refusal_of(cdt_of(blocks)); };
    CHECK(refusal({}) == "t: nothing is recorded on this tape");
    CHECK(refusal({mark(10), block(0x10).words({0, 300}).bytes({1, 2})}) ==
          "t, byte 16: cut short: block 2 (ID &10) needs 304 bytes, and 6 are left");
    CHECK(refusal({pure_data_block({1}, 9)}) == "t, byte 18: the block uses 9 bits of its last byte");
    CHECK(refusal({mark(10), jump_block(0)}) == "t, byte 15: block 2 jumps to itself");
    CHECK(refusal({mark(10), jump_block(2)}) == "t, byte 15: block 2 jumps off the tape");
    CHECK(refusal({mark(10), jump_block(-2)}) == "t, byte 15: block 2 jumps off the tape");
    CHECK(refusal({loop_block(2), loop_block(2)}) == "t, byte 13: block 2 starts a loop inside another");
    CHECK(refusal({block(0x26).words({1, 1}), block(0x26).words({1, -1})}) ==
          "t, byte 15: block 2 makes a call inside another");
    CHECK(refusal({generalized_block({{0, 10}, {0, 20}, {0, 30}}, 1, {0xc0})}) ==
          "t, byte 39: symbol 3 is not in an alphabet of 3");
    CHECK(refusal({generalized_block({{0, 10}, {0, 20}}, 9, {0})}) ==
          "t, byte 35: cut short: the data stream needs 2 bytes, and 1 are left");
    CHECK(refusal_of(Fields{}.text("ZXTape!").bytes({0x1a, 2, 0})) == "t: CDT version 2 is not known");
}

TEST_CASE("a file that is no tape is refused") {
    const std::string_view start = GENERATE("", "ZXTape!", "MV - CPCEMU Disk-File\r\n", "RIFF....AVI LIST");
    CHECK(refusal_of(Fields{}.text(start)) == "t: not a tape: it starts like no CDT, TZX, CSW or WAV file");
}

TEST_CASE("a tape may play for three hours, and no longer") {
    std::vector<Bytes> blocks{loop_block(180), pause_block(60'000), loop_end};
    CHECK(tape_of(cdt_of(blocks))->length() == 3h);
    blocks.push_back(mark(2));
    CHECK(refusal_of(cdt_of(blocks)) == "t: the tape plays for more than 3 hours");
}

TEST_CASE("a tape that never ends is refused, even if it takes no time") {
    const Bytes body = GENERATE(Bytes{block(0x22)}, tone_block(0, 65'535));
    CHECK(refusal_of(cdt_of({body, jump_block(-1)})) ==
          "t: the tape has more than 40 million pulses and bytes to play, or never ends");
}

TEST_CASE("a CDT that is cut anywhere is refused, unless the cut falls between two blocks") {
    const std::vector<Bytes> blocks{mark(10), pure_data_block({1, 2}, 8), level_block(1),
                                    generalized_block({{0, 10}, {0, 20}}, 8, {0x5a}), pause_block(1)};
    const Bytes file = cdt_of(blocks);
    std::size_t accepted = 0;
    for (auto end = file.begin(); end != file.end(); ++end)
        accepted += refusal_of({file.begin(), end}) == "(accepted)" ? 1 : 0;
    CHECK(accepted == blocks.size() - 1);
}

TEST_CASE("a tape's facts name each file in the firmware's format once") {
    const int baud = GENERATE(1000, 2000, 3500);
    const TapeFacts facts =
        facts_of(*tape_of(cdt_of_files({{.name = "LOADER", .contents = {1}, .baud = baud},
                                        {.name = "SIXTEEN LETTERS!", .contents = Bytes(2049)},
                                        {.name = "", .contents = {1}},
                                        {.name = "A\x1b", .contents = {1}},
                                        {.name = "A\x1b", .contents = {1}}})));
    CHECK(facts.files == std::vector<std::string>{"LOADER", "SIXTEEN LETTERS!", "", "A?", "A?"});
    CHECK(facts.format == "CDT");
    CHECK(facts.blocks == 18);
}

TEST_CASE("a header with a wrong CRC names no file") {
    Bytes file = cdt_of_files({{.name = "LOADER", .contents = {1}}});
    const ByteView name = text_bytes("LOADER");
    *std::search(file.begin(), file.end(), name.begin(), name.end()) = 'R';
    CHECK(facts_of(*tape_of(file)).files.empty());
}

TEST_CASE("every tape in the folder that TRIBEAM_TAPES names opens, and most name a file") {
    const char* const folder = std::getenv("TRIBEAM_TAPES");
    if (folder == nullptr) {
        WARN("SKIPPED: TRIBEAM_TAPES is not set");
        return;
    }
    int tapes = 0;
    int nameless = 0;  // a side may hold only a game's levels
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (!is_tape(peek_file(entry.path(), 32))) continue;
        const std::string name = entry.path().filename();
        CAPTURE(name);
        const auto tape =
            decode_tape(name, read_file(entry.path(), tape_file_limit), [](const std::string&) {});
        nameless += facts_of(*tape).files.empty() ? 1 : 0;
        ++tapes;
    }
    CHECK(nameless < tapes - nameless);
}

}  // namespace tribeam::test
