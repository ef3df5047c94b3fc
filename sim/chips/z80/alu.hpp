#pragma once

#include <cstdint>

#include "chips/z80/flags.hpp"
#include "chips/z80/opcode.hpp"
#include "chips/z80/words.hpp"

// The arithmetic and logic unit: pure functions from operands and the old F to a result and the new F.
namespace tribeam::z80::alu {

template <typename Value>
struct Result {
    constexpr Result(unsigned new_value, unsigned new_flags)
        : value{static_cast<Value>(new_value)}, flags{static_cast<std::uint8_t>(new_flags)} {}

    Value value;
    std::uint8_t flags;
};
using Byte = Result<std::uint8_t>;
using Word = Result<std::uint16_t>;

// H, V and C. Bit n of `carries` is the carry or borrow into bit n; overflow is the top two differing.
constexpr std::uint8_t carry_flags(unsigned carries) {
    return (carries & flag::h) | ((carries >> 5 ^ carries >> 6) & flag::pv) | (carries >> 8 & flag::c);
}

constexpr Byte add(std::uint8_t left, std::uint8_t right, unsigned carry = 0) {
    const unsigned sum = left + right + carry;
    return Byte(sum, result_flags(sum) | carry_flags(left ^ right ^ sum));
}

constexpr Byte subtract(std::uint8_t left, std::uint8_t right, unsigned borrow = 0) {
    const unsigned difference = left - right - borrow;
    return Byte(difference, result_flags(difference) | carry_flags(left ^ right ^ difference) | flag::n);
}

constexpr Byte logic(std::uint8_t value, std::uint8_t more_flags = 0) {
    return Byte(value, logic_flags(value) | more_flags);
}

// CP takes Y and X from the operand, not from the difference.
constexpr Byte compare(std::uint8_t a, std::uint8_t value) {
    return Byte(a, (subtract(a, value).flags & ~flag::yx) | (value & flag::yx));
}

template <Arithmetic Operation>
constexpr Byte arithmetic(std::uint8_t a, std::uint8_t value, std::uint8_t f) {
    switch (Operation) {
    case Arithmetic::add: return add(a, value);
    case Arithmetic::adc: return add(a, value, f & flag::c);
    case Arithmetic::sub: return subtract(a, value);
    case Arithmetic::sbc: return subtract(a, value, f & flag::c);
    case Arithmetic::bit_and: return logic(a & value, flag::h);
    case Arithmetic::bit_xor: return logic(a ^ value);
    case Arithmetic::bit_or: return logic(a | value);
    case Arithmetic::cp: break;
    }
    return compare(a, value);
}

// The result, with the flags in `kept` left as they were.
template <typename Value>
constexpr Result<Value> keeping(std::uint8_t kept, std::uint8_t f, Result<Value> result) {
    return Result<Value>(result.value, (result.flags & ~kept) | (f & kept));
}

constexpr Byte increment(std::uint8_t value, std::uint8_t f) {
    return keeping(flag::c, f, add(value, 1));
}
constexpr Byte decrement(std::uint8_t value, std::uint8_t f) {
    return keeping(flag::c, f, subtract(value, 1));
}

// 16-bit sums take their flags from the high byte, except that Z covers both.
constexpr Word wide_result(std::uint16_t left, std::uint16_t right, unsigned result,
                           std::uint8_t more_flags) {
    return Word(result, (high_byte(result) & (flag::s | flag::yx)) |
                            flag_if((result & 0xffff) == 0, flag::z) |
                            carry_flags((left ^ right ^ result) >> 8) | more_flags);
}

constexpr Word adc_words(std::uint16_t left, std::uint16_t right, std::uint8_t f) {
    return wide_result(left, right, left + right + (f & flag::c), 0);
}

constexpr Word sbc_words(std::uint16_t left, std::uint16_t right, std::uint8_t f) {
    return wide_result(left, right, left - right - (f & flag::c), flag::n);
}

constexpr Word add_words(std::uint16_t left, std::uint16_t right, std::uint8_t f) {
    return keeping(flag::szpv, f, adc_words(left, right, 0));
}

constexpr Byte shift(Shift kind, std::uint8_t value, std::uint8_t f) {
    const std::uint8_t top = value >> 7;
    const std::uint8_t bottom = value & 1;
    const auto left = [&](int incoming) { return logic(value << 1 | incoming, top); };
    const auto right = [&](int incoming) { return logic(incoming << 7 | value >> 1, bottom); };
    switch (kind) {
    case Shift::rlc: return left(top);
    case Shift::rrc: return right(bottom);
    case Shift::rl: return left(f & flag::c);
    case Shift::rr: return right(f & flag::c);
    case Shift::sla: return left(0);
    case Shift::sra: return right(top);
    case Shift::sll: return left(1);
    case Shift::srl: break;
    }
    return right(0);
}

// RLCA, RRCA, RLA and RRA.
template <Shift Kind>
constexpr Byte rotate(std::uint8_t a, std::uint8_t f) {
    return keeping(flag::szpv, f, shift(Kind, a, f));
}

constexpr Byte decimal_adjust(std::uint8_t a, std::uint8_t f) {
    const bool low_carry = (f & flag::h) != 0 || (a & 0x0f) > 9;
    const bool high_carry = (f & flag::c) != 0 || a > 0x99;
    const int correction = (high_carry ? 0x60 : 0) | (low_carry ? 0x06 : 0);
    const std::uint8_t adjusted = (f & flag::n) != 0 ? a - correction : a + correction;
    return logic(adjusted, ((a ^ adjusted) & flag::h) | (f & flag::n) | flag_if(high_carry, flag::c));
}

constexpr Byte complement(std::uint8_t a, std::uint8_t f) {
    return keeping(flag::szpv | flag::c, f, logic(~a, flag::h | flag::n));
}

// SCF and CCF OR bits 5 and 3 of A into Y and X, which hold their old values only if the instruction before
// computed no flags. This is Zilog's NMOS part; second sources differ.
constexpr std::uint8_t set_carry(std::uint8_t a, std::uint8_t f, std::uint8_t q) {
    return (f & flag::szpv) | (((q ^ f) | a) & flag::yx) | flag::c;
}

constexpr std::uint8_t complement_carry(std::uint8_t a, std::uint8_t f, std::uint8_t q) {
    return set_carry(a, f, q) ^ flag_if((f & flag::c) != 0, flag::h | flag::c);
}

// BIT. Y and X leak from the register tested, or from W when the operand is in memory.
constexpr std::uint8_t test_bit(int bit, std::uint8_t value, std::uint8_t leaked, std::uint8_t f) {
    return (logic_flags(value & 1 << bit) & flag::szpv) | (leaked & flag::yx) | flag::h | (f & flag::c);
}

}  // namespace tribeam::z80::alu
