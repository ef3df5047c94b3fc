#include "scene/baker/store_code.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace tribeam {
namespace {

enum Opcode : std::uint8_t {
    ld_bc = 0x01,
    ld_de = 0x11,
    inc_h = 0x24,
    inc_l = 0x2c,
    ld_l = 0x2e,
    ld_sp = 0x31,
    store_immediate = 0x36,
    ld_a = 0x3e,
    store_b = 0x70,
    store_c = 0x71,
    store_d = 0x72,
    store_e = 0x73,
    store_a = 0x77,
    push_de = 0xd5,
    exx = 0xd9,
    jp_hl = 0xe9,
    di = 0xf3,
    ld_sp_hl = 0xf9,
    ei = 0xfb,
    with_iy = 0xfd,
};

// From here on PUSH saves more than it takes to set up.
constexpr int shortest_pushed_run = 12;
// PUSH is quicker for each byte, but it also writes the bytes of a run that need no change.
constexpr int stored_byte_us = 3;
constexpr int pushed_byte_us = 2;

// Each `add` gives some instructions, and then their time in microseconds.
class Coder {
public:
    Coder(const PageChange& difference, std::optional<std::uint16_t> stack)
        : difference_{difference}, stack_{stack} {
        std::array<int, 256> counts{};
        for (int place = 0; place < PageChange::size; ++place)
            counts[difference.after[place]] += difference.changes(place) ? 1 : 0;
        std::array<std::uint8_t, 256> values{};
        std::iota(values.begin(), values.end(), 0);
        std::ranges::stable_sort(values, std::greater{}, [&](std::uint8_t value) { return counts[value]; });
        std::copy_n(values.begin(), held_.size(), held_.begin());
        code_.add({ld_bc, held_[1], held_[0], ld_de, held_[3], held_[2], ld_a, held_[4]}, 8);
    }

    Piece finish() && {
        for (int place = difference_.next_change(0); place < PageChange::size;
             place = difference_.next_change(place)) {
            // SP comes from HL, so a pushed run has to end short of the next 256.
            int length = difference_.equal_from(place, place | 0xff);
            while (length > 0 && !difference_.changes(place + length - 1)) --length;
            const int changed =
                std::inner_product(&difference_.before[place], &difference_.before[place] + length,
                                   &difference_.after[place], 0, std::plus{}, std::not_equal_to{});
            if (changed >= shortest_pushed_run && stored_byte_us * changed > pushed_byte_us * length) {
                push(place, length / 2);
                place += length / 2 * 2;
            } else {
                store(place++);
            }
        }
        code_.add({with_iy, jp_hl}, 2);
        return std::move(code_);
    }

private:
    void go_to(int place) {
        for (; high_ < place >> 8; ++high_) code_.add({inc_h}, 1);
        const int low = place & 0xff;
        if (low == low_ + 1) code_.add({inc_l}, 1);
        if (low != low_ + 1 && low != low_) code_.add({ld_l, low}, 2);
        low_ = low;
    }

    void store(int place) {
        constexpr std::array stores{store_b, store_c, store_d, store_e, store_a};
        go_to(place);
        const std::uint8_t value = difference_.after[place];
        const auto* const held = std::ranges::find(held_, value);
        if (held != held_.end()) return code_.add({stores[held - held_.begin()]}, 2);
        code_.add({store_immediate, value}, 3);
    }

    void push(int place, int words) {
        const int value = difference_.after[place];
        go_to(place + 2 * words);
        code_.add({ld_sp_hl, exx}, 3);
        if (value != pushed_) code_.add({ld_de, value, value}, 3);
        pushed_ = value;
        for (int word = 1; word < words; ++word) code_.add({push_de}, 4);
        // An interrupt writes below SP. That does no harm where a PUSH is still to come.
        if (stack_) code_.add({di}, 1);
        code_.add({push_de}, 4);
        if (stack_) code_.add({ld_sp, *stack_ & 0xff, *stack_ >> 8, ei}, 4);
        code_.add({exx}, 1);
    }

    const PageChange& difference_;
    std::optional<std::uint16_t> stack_;
    std::array<std::uint8_t, 5> held_{};  // in B, C, D, E and A
    Piece code_;
    int high_ = 0;
    int low_ = -2;
    int pushed_ = -1;  // in both halves of DE'
};

}  // namespace

Piece store_code(const PageChange& difference, std::optional<std::uint16_t> stack) {
    return Coder{difference, stack}.finish();
}

}  // namespace tribeam
