#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "volumes/routines.hpp"

namespace tribeam::test {
namespace {

TEST_CASE_METHOD(Routines, "The multiplications are exact, within their prices") {
    for (int trial = 0; trial < 20'000; ++trial) {
        const auto a = static_cast<std::int16_t>(any_word());
        const auto b = static_cast<std::int16_t>(any_word());
        const int small = between(-700, 700);
        CAPTURE(a, b, small);
        const auto multiply = [&](const char* routine, int first) {
            registers.set_bc(first);
            registers.set_de(b);
            return call(routine).count();
        };
        REQUIRE(multiply("multiply", a) <= 240);
        REQUIRE(long_result() == a * b);
        REQUIRE(multiply("multiply_fraction", a) <= 265);
        REQUIRE(hl() == static_cast<std::int16_t>((a * b + 8192) >> 14));
        REQUIRE(multiply("multiply_small", small) <= 101 + 14 * std::abs(small >> 8));
        REQUIRE((registers.a << 16 | registers.hl()) == (small * b & 0xffffff));
    }
}

TEST_CASE_METHOD(Routines, "square is exact for every word") {
    for (int value = -32768; value < 32768; ++value) {
        registers.set_hl(value);
        REQUIRE(call("square").count() <= 75);
        REQUIRE(long_result() == value * value);
    }
}

TEST_CASE_METHOD(Routines, "divide and negate_long are exact") {
    for (int trial = 0; trial < 5000; ++trial) {
        const std::uint32_t dividend = static_cast<std::uint32_t>(any_word()) << 16 | (any_word() & 0xffff);
        const unsigned divisor = std::max(1, any_word() & 0x7fff);
        CAPTURE(dividend, divisor);
        set_long(dividend);
        registers.set_bc(divisor);
        REQUIRE(call("divide").count() <= 1100);
        REQUIRE(static_cast<std::uint32_t>(long_result()) == dividend / divisor);
        REQUIRE(registers.bc() == dividend % divisor);
        set_long(dividend);
        call("negate_long");
        REQUIRE(static_cast<std::uint32_t>(long_result()) == -dividend);
    }
}

TEST_CASE_METHOD(Routines, "sine and cosine are within their last bit at every angle") {
    for (int angle = 0; angle < 65536; ++angle) {
        const double radians = angle * std::numbers::pi / 32768;
        CAPTURE(angle);
        registers.set_hl(angle);
        call("sine");
        REQUIRE(std::abs(hl() - 16384 * std::sin(radians)) <= 1.05);
        registers.set_hl(angle);
        REQUIRE(call("cosine").count() <= 205);
        REQUIRE(std::abs(hl() - 16384 * std::cos(radians)) <= 1.05);
    }
}

TEST_CASE_METHOD(Routines, "logarithm is within 3.5/1024 at every size") {
    for (int trial = 0; trial < 20'000; ++trial) {
        const std::uint32_t value = (0x8000'0000U | between(0, 0x7fff'ffff)) >> between(0, 31);
        CAPTURE(value);
        set_long(value);
        REQUIRE(call("logarithm").count() <= 135);
        REQUIRE(std::abs(registers.hl() - 1024 * std::log2(value)) <= 3.5);
    }
    set_long(0);
    call("logarithm");
    CHECK(hl() == 0);
}

TEST_CASE_METHOD(Routines, "The sort gives every node once, from the smallest key") {
    call("sort_clear");
    for (const auto& [count, most] : {std::pair{0, 1}, {1, 0}, {640, 65535}, {640, 600}, {200, 3}}) {
        std::vector<int> keys;
        for (int node = 0; node < count; ++node) {
            registers.set_bc(scratch + 5 * node);
            registers.set_de(keys.emplace_back(between(0, most)));
            call("sort_insert");
            put_words(registers.hl(), {keys.back()});
        }
        std::vector<int> taken;
        for (call("sort_take"); !carry(); call("sort_take")) {
            taken.push_back(base_ram()[registers.hl()] | base_ram()[registers.hl() + 1] << 8);
        }
        std::ranges::sort(keys);
        CHECK(taken == keys);
    }
}

TEST_CASE_METHOD(Routines, "parse_decimal reads numbers as people type them, and nothing else") {
    const auto parse = [&](const std::string& text) {
        put_text(text);
        registers.set_hl(scratch);
        call("parse_decimal");
        return carry() ? std::nullopt : std::optional{long_result() / 65536.0};
    };
    for (int trial = 0; trial < 500; ++trial) {
        const std::string text =
            fmt::format("{:.{}f}", between(-9'998'999, 9'998'999) / 1000.0, between(0, 3));
        CAPTURE(text);
        REQUIRE(parse(text).value() == Approx(std::stod(text)).margin(2.0 / 65536).epsilon(0));
    }
    for (const char* half : {".5", "0,5", "+0.50", " 0.5 ", "00000.5"}) CHECK(parse(half) == 0.5);
    CHECK(parse("3.") == 3);
    for (const char* bad : {"", " ", "-", ".", "1 2", "1.2.3", "--1", "1E3", "A", "10000", "65537"}) {
        CAPTURE(bad);
        CHECK_FALSE(parse(bad));
    }
}

}  // namespace
}  // namespace tribeam::test
