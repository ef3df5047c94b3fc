#pragma once

#include <catch2/catch.hpp>
#include <random>

#include "firmware/firmware_bench.hpp"
#include "resident/resident.hpp"

namespace tribeam::test {

// The library's routines, as Volumes links them.
class Routines : public FirmwareBench {
public:
    static constexpr std::uint16_t scratch = 0x9000;

    // Volumes keeps its sort lists at the usual place, so the stack goes below the program.
    Routines() : FirmwareBench{image()} { stack_top = 0x100; }

    int between(int low, int high) { return std::uniform_int_distribution{low, high}(random_); }
    // Small sizes and the ends of the range come up often.
    int any_word() {
        return between(0, 9) == 0 ? between(-2, 1) + 0x8000 * between(0, 1)
                                  : between(-32768, 32767) >> between(0, 15);
    }

    void put_words(std::uint16_t address, std::initializer_list<int> words) {
        for (const int word : words) {
            base_ram()[address++] = word;
            base_ram()[address++] = word >> 8;
        }
    }
    void put_text(std::string_view text) { *std::ranges::copy(text, base_ram().begin() + scratch).out = 0; }
    void set_long(std::uint32_t value) {
        registers.set_de(value >> 16);
        registers.set_hl(value);
    }

    [[nodiscard]] std::int16_t hl() const { return static_cast<std::int16_t>(registers.hl()); }
    [[nodiscard]] std::int32_t long_result() const { return registers.de() << 16 | registers.hl(); }
    [[nodiscard]] bool carry() const { return (registers.f & 1) != 0; }

private:
    static PlayerImage image() {
        PlayerImage image{.ram = resident_machine(Resident::volumes, CrtcType::um6845r, 64).memory.ram,
                          .symbols = resident_symbols(Resident::volumes)};
        const std::uint16_t start = image.symbols.at("program_start");
        std::copy_n(image.ram.begin() + 0x4000, 0x4000 - start, image.ram.begin() + start);
        return image;
    }

    std::mt19937 random_{Catch::rngSeed()};
};

}  // namespace tribeam::test
