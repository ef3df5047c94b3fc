#pragma once

#include <string>

#include "base/symbols.hpp"
#include "scene/exported/exported.hpp"

namespace tribeam {

// A program of firmware/exported, moved to the user's address.
//
// It starts with a jump for each call. Its tables need alignment, so at any other address the file starts
// with a copy of those jumps, and the program follows at the next address that suits it.
class MovedProgram {
public:
    static constexpr int call_bytes = 3;

    // Throws InputError if it would reach into a page.
    MovedProgram(const std::string& name, std::size_t calls, const ExportPlace& place);

    [[nodiscard]] int address_of(const std::string& symbol) const { return origin_ + symbols_.at(symbol); }
    [[nodiscard]] int end() const { return place_.org + static_cast<int>(bytes_.size()); }
    // From its end to the page above it.
    [[nodiscard]] int room_after() const;
    // From the user's address on.
    [[nodiscard]] const Bytes& bytes() const { return bytes_; }

    void put(int address, const Bytes& bytes);
    void set(const std::string& symbol, const Bytes& bytes) { put(address_of(symbol), bytes); }
    void set_word(const std::string& symbol, int value);
    // The settings of display.s.
    void set_display(const Screen& screen, const Inks& inks);

private:
    void check_place(int size, int alignment) const;

    ExportPlace place_;
    Symbols symbols_;  // as linked at 0
    int origin_ = 0;
    Bytes bytes_;
};

// As display.s takes them.
Bytes hardware_inks(const Inks& inks);

}  // namespace tribeam
