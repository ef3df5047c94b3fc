// The library in a program that is not the player: firmware/sliding_triangle.

#include <catch2/catch.hpp>

#include "base/symbols.hpp"
#include "firmware_bench.hpp"
#include "random_triangles.hpp"

namespace tribeam::test {
namespace {

PlayerImage sliding_triangle() {
    const Bytes listing{
#include "sliding_triangle_symbols.inc"
    };
    PlayerImage image;
    image.ram = {
#include "sliding_triangle_code.inc"
    };
    image.ram.resize(0x10000);
    image.symbols = parse_symbols("firmware", listing);
    image.entry = image.symbols.at("start");
    return image;
}

TEST_CASE("A program of its own erases, fills and flips with the library") {
    const PlayerImage image = sliding_triangle();
    FirmwareBench bench{image};
    const std::array loop{image.symbols.at("next_frame")};
    bench.run_to(loop);
    for (std::uint8_t x = 1; x < 6; ++x) {
        bench.run_to(loop);
        const Frame frame{{{{{x, 20}, {40, 200}, {215, 230}}}, 2, 2},
                          {{{{128, 120}, {100, 190}, {156, 190}}}, 3, 3}};
        CHECK((bench.page(bench.crtc[12] << 10) == reference_page(frame, EdgeRule::tight)));
    }
    CHECK(bench.visible_writes == 0);
}

TEST_CASE("fill_corners keeps to its price for the slopes") {
    const PlayerImage image = sliding_triangle();
    const std::uint16_t place = image.symbols.at("triangles");
    FirmwareBench bench{image};
    std::ranges::copy(std::array{10, 10, 15, 11, 12, 13, 1}, bench.base_ram().begin() + place);
    bench.registers.set_hl(place);
    CHECK(bench.call("fill_corners").count() == Approx(2000 + 223 + 3 * 45).margin(100));
}

TEST_CASE("fill_corners paints the formula's pixels for random triangles") {
    const PlayerImage image = sliding_triangle();
    const std::uint16_t place = image.symbols.at("triangles");
    FirmwareBench bench{image};
    RandomTriangles random{Catch::rngSeed()};
    for (int trial = 0; trial < 1500; ++trial) {
        Triangle triangle = random.triangle();
        triangle.pen2 = triangle.pen;
        const auto [a, b, c] = triangle.top_to_bottom();
        std::ranges::copy(std::array{a.x, a.y, b.x, b.y, c.x, c.y, +triangle.pen},
                          bench.base_ram().begin() + place);
        std::ranges::fill(bench.base_ram().subspan(0xc000), 0);
        bench.registers.set_hl(place);
        bench.call("fill_corners");
        CAPTURE(+a.x, +a.y, +b.x, +b.y, +c.x, +c.y);
        REQUIRE((bench.page(0xc000) == reference_page({triangle}, EdgeRule::tight)));
    }
}

}  // namespace
}  // namespace tribeam::test
