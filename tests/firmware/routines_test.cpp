// The routines of firmware/lib, called as another program would call them, against what their headers say.

#include <zlib.h>

#include <bit>
#include <catch2/catch.hpp>

#include "firmware_bench.hpp"
#include "random_triangles.hpp"
#include "scene/encoding/fill_record.hpp"
#include "scene/lists/read_list.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

constexpr int records_address = 0x4000;
constexpr int page_address = 0xc000;

FirmwareBench library_bench() {
    return FirmwareBench{build_player({}, {.ram_kb = 64})};
}

// Fills over pen 0 and returns the microseconds taken.
auto fill(FirmwareBench& bench, const Frame& frame, EdgeRule rule) {
    std::ranges::fill(bench.base_ram().subspan(page_address), 0);
    auto end = bench.base_ram().begin() + records_address;
    for (const Triangle& triangle : frame) end = std::ranges::copy(fill_record(triangle, rule), end).out;
    *end++ = fill_end;
    bench.registers.set_hl(records_address);
    const auto time = bench.call("fill_triangles");
    REQUIRE(bench.registers.hl() == end - bench.base_ram().begin());
    return time.count();
}

// What fill_spans.inc charges for the rows of a lone triangle with no pen 0 in it.
int price_of_spans(const Page& page) {
    int price = 0;
    for (std::size_t row = 0; row < page.size(); row += 64) {
        int whole = 0;
        int partial = 0;
        int last_mask = 0;
        for (const std::uint8_t byte : std::span{page}.subspan(row, 64)) {
            if (byte == 0) continue;
            last_mask = (byte | byte >> 4) & 15;
            ++(last_mask == 15 ? whole : partial);
        }
        if (last_mask == 0) continue;
        const int reach = 4 * (whole + partial) - std::countr_zero(static_cast<unsigned>(last_mask));
        price += 9 * partial + 3 * whole - 1 + (whole > 0 ? 1 : 0) + (reach > 15 ? 7 : 0);
    }
    return price;
}

}  // namespace

TEST_CASE("The reference fill gives the published CRC of every workload's every frame") {
    const auto table = shared_file("workloads/expected.csv");
    if (!table) return;
    std::map<std::string, Scene> scenes;
    for (const Row& row : read_table(*table)) {
        const std::string& name = row.at("scene");
        if (!scenes.contains(name)) scenes[name] = read_list(table->parent_path() / (name + ".csv"), {});
        const auto crc = [&](EdgeRule rule) {
            const Page page = reference_page(scenes[name].frames.at(std::stoul(row.at("frame"))), rule);
            return crc32(0, page.data(), page.size());
        };
        CAPTURE(name, row.at("frame"));
        REQUIRE(crc(EdgeRule::tight) == std::stoul(row.at("crc32_tight"), nullptr, 16));
        REQUIRE(crc(EdgeRule::article) == std::stoul(row.at("crc32_article"), nullptr, 16));
    }
}

TEST_CASE("Random triangles are filled as the formula says, and the other page is left alone") {
    const auto rule = GENERATE(EdgeRule::tight, EdgeRule::article);
    FirmwareBench bench = library_bench();
    const Page other_page = bench.page(0x8000);
    RandomTriangles random{1};
    for (int round = 0; round < 1500; ++round) {
        CAPTURE(rule, round);
        const Frame frame = random.frame(3);
        fill(bench, frame, rule);
        REQUIRE((bench.page(page_address) == reference_page(frame, rule)));
    }
    CHECK((bench.page(0x8000) == other_page));
}

TEST_CASE("A span of any width from any pixel of a byte keeps its neighbours") {
    FirmwareBench bench = library_bench();
    const Triangle backdrop{{Point{0, 7}, Point{255, 7}, Point{255, 8}}, 2, 1};
    for (std::uint8_t left = 0; left < 4; ++left) {
        for (int right = left; right < 256; ++right) {
            CAPTURE(left, right);
            const Point end{static_cast<std::uint8_t>(right), 7};
            const Frame frame{backdrop, {{Point{left, 7}, end, Point{left, 8}}, 1, 2}};
            for (const EdgeRule rule : {EdgeRule::tight, EdgeRule::article}) {
                fill(bench, frame, rule);
                REQUIRE((bench.page(page_address) == reference_page(frame, rule)));
            }
        }
    }
}

TEST_CASE("An inclusive record that is as wide as the screen still stops at its last row") {
    // No triangle is that wide where it ends, but another program's records may be.
    const Bytes first_row_only{39,           0, 0xff, 1, /* right */ 0, 256 - 255, 0, 0,
                               /* left */ 0, 0, 0,    0, fill_end};
    FirmwareBench bench = library_bench();
    Page expected = bench.page(page_address);
    std::fill_n(expected.begin(), 64, 0xff);
    std::ranges::copy(first_row_only, bench.base_ram().begin() + records_address);
    bench.registers.set_hl(records_address);
    bench.call("fill_triangles");
    CHECK((bench.page(page_address) == expected));
}

TEST_CASE("fill_triangles takes the time that its header gives") {
    struct Prices {
        int flat, cornered, row;
    };
    constexpr std::array<Prices, 3> prices{{{57, 96, 32}, {132, 223, 37}, {141, 241, 46}}};
    const auto rule = GENERATE(EdgeRule::tight, EdgeRule::article);
    FirmwareBench bench = library_bench();
    CHECK(fill(bench, {}, rule) == 52);

    RandomTriangles random{2};
    for (int round = 0; round < 500; ++round) {
        Triangle triangle = random.triangle();
        const Bytes record = fill_record(triangle, rule);
        if (record.empty() || triangle.pen == 0 || triangle.pen2 == 0) continue;
        std::ranges::sort(triangle.corners, {}, &Point::y);
        const auto time = fill(bench, {triangle}, rule);

        const Prices& form = prices.at((record[0] - 3) / 18);
        const bool flat = record.size() == 12;
        const int rows = triangle.corners[2].y - record[1];
        int price = 52 + (flat ? form.flat : form.cornered) + rows * form.row;
        if (triangle.pen != triangle.pen2) price += (flat ? 12 : 16) + 4 * rows;
        price += price_of_spans(bench.page(page_address));
        const int crossings = rule == EdgeRule::article ? 7 * (rows + 2) : 0;
        CAPTURE(rule, round);
        REQUIRE(time >= price - 5);
        REQUIRE(time <= price + crossings);
    }
}

TEST_CASE("erase_rectangle clears its rectangle and nothing else, in the time that its header gives") {
    FirmwareBench bench = library_bench();
    RandomTriangles random{3};
    for (int round = 0; round < 300; ++round) {
        const int rows = 1 + random.below(round % 2 == 0 ? 256 : 12);
        const int top = random.below(257 - rows);
        const int words = random.below(33);
        const int left = random.below(65 - 2 * words);
        const int page = round % 3 == 0 ? 0x8000 : 0xc000;
        CAPTURE(top, rows, left, words);
        std::ranges::fill(bench.base_ram().subspan(0x8000), 0xff);
        const Page untouched = bench.page(page);
        Page expected = untouched;
        for (int y = top; y < top + rows; ++y) {
            std::fill_n(expected.begin() + (y & 7) * 2048 + (y >> 3) * 64 + left, 2 * words, 0);
        }

        bench.registers.set_hl(page);
        bench.registers.set_de(top << 8 | (rows - 1));
        bench.registers.set_bc(words << 8 | ((left + 2 * words - 1) & 63));
        REQUIRE(bench.call("erase_rectangle").count() <= rows * (9 + 4 * words) + 600);
        REQUIRE((bench.page(page) == expected));
        REQUIRE((bench.page(page ^ 0x4000) == untouched));
    }
}

TEST_CASE("Both ways to clear a page clear all of it, in the time that their headers give") {
    FirmwareBench bench = library_bench();
    bench.registers.h = 0x80;
    CHECK(bench.call("erase_page").count() < 36'000);
    CHECK((bench.page(0x8000) == Page{}));
    bench.registers.h = 0xc0;
    CHECK(bench.call("erase_page_slowly").count() == 98'310);
    CHECK((bench.page(0xc000) == Page{}));
}

TEST_CASE("The set-up routines take the time that their headers give") {
    FirmwareBench bench = library_bench();
    bench.registers.a = 0x80;
    CHECK(bench.call("fill_select_page").count() == 13);
    bench.registers.a = 14;
    CHECK(bench.call("crtc_load").count() == 5 + 19 * 14);
    bench.registers.set_hl(records_address);
    bench.registers.e = 4;
    CHECK(bench.call("inks_load").count() == 19 + 19 * 4);
}

}  // namespace tribeam::test
