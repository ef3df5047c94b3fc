#include "base/text.hpp"

#include <catch2/catch.hpp>

#include "base/files.hpp"

namespace tribeam {
namespace {

Bytes in_utf16(std::u16string_view text, bool is_big_endian = false) {
    Bytes bytes;
    for (const char16_t unit : text) {
        bytes.push_back(unit >> (is_big_endian ? 8 : 0));
        bytes.push_back(unit >> (is_big_endian ? 0 : 8));
    }
    return bytes;
}

TEST_CASE("UTF-16 with its mark reads as UTF-8, in either byte order") {
    const bool is_big_endian = GENERATE(false, true);
    CHECK(plain_text_of("a", in_utf16(u"\uFEFFdébut;€€€€€€€€;𝄞\r\n", is_big_endian)) ==
          "début;€€€€€€€€;𝄞\r\n");
    CHECK_THROWS_WITH(plain_text_of("a", in_utf16(u"\uFEFF", is_big_endian)), "a: the file is empty");
}

TEST_CASE("The start of a UTF-16 file reads up to its last whole character") {
    const Bytes bytes = in_utf16(u"\uFEFFab𝄞");
    for (const std::size_t size : {6, 7, 8, 9}) CHECK(text_of(std::span{bytes}.first(size)) == "ab");
}

TEST_CASE("UTF-16 that is damaged or has no mark is refused") {
    const auto text = GENERATE(as<std::u16string>{}, u"frame", u"\uFEFFone\xD800two");
    CHECK_THROWS_WITH(plain_text_of("a", in_utf16(text)), Catch::Contains("save it as UTF-8"));
}

TEST_CASE("Printable text keeps every language's letters, and is cut between characters") {
    CHECK(printable("Démo 日本 𝄞", 9) == "Démo 日本 𝄞");
    CHECK(printable("éééé", 3) == "ééé...");
}

TEST_CASE("Printable text has nothing that upsets a terminal or XML") {
    CHECK(printable("a\x1b[2J\n\x7f\u009b\u2028", 99) == "a?[2J????");
    CHECK(printable("\xEF\xBF\xBE\xEF\xBF\xBF", 99) == "??");
    CHECK(printable("d\xE9j\xC0\x80 \xE2\x82", 99) == "d?j?? ??");
    CHECK(printable("\xED\xA0\x80", 99).find_first_not_of('?') == std::string::npos);
    CHECK(printable_lines("é\n\tb\r\x01") == "é\n\tb??");
}

}  // namespace
}  // namespace tribeam
