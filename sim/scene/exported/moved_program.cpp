#include "scene/exported/moved_program.hpp"

#include <fmt/core.h>

#include <map>

#include "base/colours.hpp"
#include "base/input_error.hpp"
#include "scene/encoding/record_kinds.hpp"

namespace tribeam {
namespace {

constexpr int page_bytes = sizeof(ScenePage);

// Every byte that depends on the address grows with it in proportion, so two links give all the others.
struct TwoLinks {
    int alignment = 0;
    Bytes at_zero;
    Bytes at_alignment;
    Bytes listing;
};

const TwoLinks& links_of(const std::string& name) {
    static const std::map<std::string, TwoLinks> all{
#include "exported_links.inc"
    };
    return all.at(name);
}

int page_above(const ExportPlace& place) {
    return place.org < place.back_page + page_bytes ? place.back_page : ExportPlace::front_page;
}

}  // namespace

MovedProgram::MovedProgram(const std::string& name, std::size_t calls, const ExportPlace& place)
    : place_{place} {
    const auto& [alignment, at_zero, at_alignment, listing] = links_of(name);
    symbols_ = parse_symbols("firmware", listing);
    const int jump_bytes = static_cast<int>(calls) * call_bytes;
    origin_ = place.org % alignment == 0 ? place.org
                                         : (place.org + jump_bytes + alignment - 1) / alignment * alignment;

    const int steps = origin_ / alignment;
    bytes_.resize(origin_ - place.org);
    std::ranges::transform(at_zero, at_alignment, std::back_inserter(bytes_),
                           [steps](int first, int second) { return first + steps * (second - first); });
    check_place(static_cast<int>(at_zero.size()), alignment);
    const auto jumps = bytes_.begin() + (origin_ - place.org);
    put(place.org, {jumps, jumps + jump_bytes});
}

void MovedProgram::check_place(int size, int alignment) const {
    if (room_after() >= 0) return;
    const int page = page_above(place_);
    const std::string page_name =
        fmt::format("the {} page, &{:04X}-&{:04X}", page == ExportPlace::front_page ? "front" : "back", page,
                    page + page_bytes - 1);
    const std::string fault = place_.org >= page
                                  ? fmt::format("&{:04X} is in {}", place_.org, page_name)
                                  : fmt::format("from &{:04X}, the code's {} bytes would run into {}",
                                                place_.org, bytes_.size(), page_name);
    throw InputError{"--org", fmt::format("{}; the highest address below it that works is &{:04X}", fault,
                                          (page - size) / alignment * alignment)};
}

int MovedProgram::room_after() const {
    return page_above(place_) - end();
}

void MovedProgram::put(int address, const Bytes& bytes) {
    std::ranges::copy(bytes, bytes_.begin() + (address - place_.org));
}

void MovedProgram::set_word(const std::string& symbol, int value) {
    Bytes word;
    put_word(word, value);
    set(symbol, word);
}

void MovedProgram::set_display(const Screen& screen, const Inks& inks) {
    const std::array<std::uint8_t, 16> crtc = screen.crtc();
    set("display_crtc", {crtc.begin(), crtc.end()});
    set("display_back_page", {static_cast<std::uint8_t>(place_.back_page >> 8)});
    set("display_inks", hardware_inks(inks));
}

Bytes hardware_inks(const Inks& inks) {
    Bytes numbers;
    std::ranges::transform(inks, std::back_inserter(numbers), hardware_colour_of);
    return numbers;
}

}  // namespace tribeam
