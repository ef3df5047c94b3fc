#include "scene/exported/bindings.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "scene/exported/moved_program.hpp"

namespace tribeam {
namespace {

class BindingWriter {
public:
    BindingWriter(const Bindings& bindings, const Bytes& binary, const Screen& screen,
                  const ExportPlace& place)
        : bindings_{bindings}, binary_{binary}, org_{place.org} {
        numbers_ = {{"org", org_, fmt::format("where {}.bin goes", bindings.name)},
                    {"end", org_ + static_cast<int>(binary.size()), "the first byte after it"},
                    {"front_page", ExportPlace::front_page, "16 KB"},
                    {"back_page", place.back_page, "16 KB, or the same as the front page"},
                    {"mode", screen.mode, "the screen mode"},
                    {"width", screen.width(), fmt::format("{} pixels", screen.width())},
                    {"lines", screen.lines, fmt::format("{} lines", screen.lines)}};
        std::ranges::copy(bindings.numbers, std::back_inserter(numbers_));
    }

    // A # is the one mark of a hexadecimal number that all four assemblers take.
    [[nodiscard]] std::string equates() const {
        std::string text;
        for (const std::string& line : header()) text += fmt::format("; {}\n", line);
        const auto equate = [&](std::string_view name, int value, std::string_view meaning) {
            text += fmt::format("{:<{}} equ #{:04X} ; {}\n", label(name), bindings_.name.size() + 12, value,
                                meaning);
        };
        text += "\n";
        for (const ExportedCall& call : bindings_.calls) equate(call.name, address_of(call), call.meaning);
        text += "\n";
        for (const auto& [name, value, meaning] : numbers_) equate(name, value, meaning);
        return replaced(text, "\n", "\r\n");
    }

    // __z88dk_fastcall means the same before and after SDCC 4.2 changed its usual way of calling.
    [[nodiscard]] std::string c_header() const {
        std::string text = fmt::format("/* {0} */\n\n#ifndef {1}\n#define {1}\n\n",
                                       fmt::join(header(), "\n   "), macro("h"));
        for (const auto& [name, value, meaning] : numbers_)
            text += fmt::format("#define {} {} /* {} */\n", macro(name), c_number(value), meaning);
        text += bindings_.c_types;
        for (const ExportedCall& call : bindings_.calls) {
            if (call.c_result.empty()) continue;
            // SDCC takes the way of calling in a typedef, but not in a cast.
            text += fmt::format(
                "\n/* {0} */\ntypedef {2} (*{1}_call)({3}) __z88dk_fastcall;\n#define {1} "
                "(({1}_call)0x{4:04X})\n",
                call.meaning, label(call.name), call.c_result, call.c_parameter, address_of(call));
        }
        text += fmt::format(
            "\n/* Define this in one source, and the linker puts {}.bin in its place. */\n#ifdef {}\n"
            "const unsigned char __at({}) {}[] = {{\n",
            bindings_.name, macro("with_code"), macro("org"), label("code"));
        constexpr std::size_t line_bytes = 24;
        for (std::size_t done = 0; done < binary_.size(); done += line_bytes) {
            const auto line = std::span{binary_}.subspan(done, std::min(line_bytes, binary_.size() - done));
            text += fmt::format("{},\n", fmt::join(line, ","));
        }
        return text + "};\n#endif\n\n#endif\n";
    }

private:
    [[nodiscard]] Words header() const {
        Words lines = bindings_.header;
        lines.emplace_back("If the ROM's firmware is on, code and pages must keep clear of #A700-#BFFF.");
        lines.emplace_back("Its interrupt puts its own mode and inks back, so set those through it too.");
        return lines;
    }

    [[nodiscard]] int address_of(const ExportedCall& call) const {
        return org_ + static_cast<int>(&call - bindings_.calls.data()) * MovedProgram::call_bytes;
    }

    [[nodiscard]] std::string label(std::string_view name) const {
        return fmt::format("{}_{}", bindings_.name, name);
    }

    [[nodiscard]] std::string macro(std::string_view name) const { return in_upper_case(label(name)); }

    // In decimal, an address from &8000 up would be a long.
    static std::string c_number(int value) {
        constexpr int largest_count = 0x3ff;
        return value > largest_count ? fmt::format("0x{:04X}", value) : fmt::format("{}", value);
    }

    const Bindings& bindings_;
    const Bytes& binary_;
    int org_;
    std::vector<ExportedNumber> numbers_;
};

}  // namespace

ExportedFiles files_of(const Bindings& bindings, const Bytes& binary, const Screen& screen,
                       const ExportPlace& place) {
    const BindingWriter writer{bindings, binary, screen, place};
    const auto file = [&](const char* extension, const std::string& text) {
        return ExportedFile{bindings.name + extension, {text.begin(), text.end()}};
    };
    return {{bindings.name + ".bin", binary}, file(".inc", writer.equates()), file(".h", writer.c_header())};
}

std::string label_from(const std::string& words) {
    constexpr std::size_t longest = 20;
    std::string label;
    for (const unsigned char c : words) {
        if (c < 0x80 && std::isalnum(c) != 0) {
            label += static_cast<char>(std::tolower(c));
        } else if (!label.empty() && label.back() != '_') {
            label += '_';
        }
    }
    // The library has the labels that start with tribeam.
    if (label.empty() || std::isdigit(label.front()) != 0 || label.starts_with("tribeam"))
        label.insert(0, "scene_");
    label.resize(std::min(label.size(), longest));
    if (label.back() == '_') label.pop_back();
    return label;
}

}  // namespace tribeam
