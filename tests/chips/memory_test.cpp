#include "chips/memory.hpp"

#include <catch2/catch.hpp>

using namespace tribeam;

namespace {

using Blocks = std::array<int, 4>;

Blocks blocks_with(int ram_kb, int configuration) {
    Memory memory{{.ram = Bytes(ram_kb * 1024)}, {}, 0x0c};
    memory.configure(configuration);
    return {memory.block_in(0), memory.block_in(1), memory.block_in(2), memory.block_in(3)};
}

}  // namespace

TEST_CASE("A 6128 has eight RAM arrangements, and ignores the page bits") {
    const int page = GENERATE(0xc0, 0xc8, 0xf8);
    CHECK(blocks_with(128, page + 0) == Blocks{0, 1, 2, 3});
    CHECK(blocks_with(128, page + 1) == Blocks{0, 1, 2, 7});
    CHECK(blocks_with(128, page + 2) == Blocks{4, 5, 6, 7});
    CHECK(blocks_with(128, page + 3) == Blocks{0, 3, 2, 7});
    for (int block = 4; block < 8; ++block) CHECK(blocks_with(128, page + block) == Blocks{0, block, 2, 3});
}

TEST_CASE("With 576 KB, bits 5-3 choose among eight expansion pages") {
    CHECK(blocks_with(576, 0xc2) == Blocks{4, 5, 6, 7});
    CHECK(blocks_with(576, 0xca) == Blocks{8, 9, 10, 11});
    CHECK(blocks_with(576, 0xfb) == Blocks{0, 3, 2, 35});
}

TEST_CASE("With 64 KB, the RAM configuration changes nothing") {
    CHECK(blocks_with(64, GENERATE(range(0xc0, 0x100))) == Blocks{0, 1, 2, 3});
}
