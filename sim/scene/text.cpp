#include "scene/text.hpp"

#include <algorithm>

namespace tribeam {

std::string_view text_of(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view text{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    return text;
}

std::string printable(std::string_view text, std::size_t max_length) {
    std::string shown{text.substr(0, max_length)};
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
    return text.size() > max_length ? shown + "..." : shown;
}

}  // namespace tribeam
