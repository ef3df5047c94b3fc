#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tribeam {

class Memory;

struct SourcePlace {
    int file = 0;  // in SourceMap::files
    int line = 0;  // from 1

    auto operator<=>(const SourcePlace&) const = default;
};

// Which line of the user's source each byte of a program came from.
class SourceMap {
public:
    struct File {
        std::string name;
        std::vector<std::string> lines{};  // in UTF-8, with tabs. Those that a listing leaves out are empty
    };

    // The bytes that a line gave. A line in a loop of the assembler's has several spans.
    struct Span {
        SourcePlace place;
        std::uint16_t address = 0;
        int size = 0;
        // These tell apart two pieces of code that run at one address.
        std::uint8_t first_byte = 0;
        std::optional<int> bank{};
    };

    // Bytes of one line that follow each other.
    struct Run {
        std::uint16_t address = 0;
        int size = 0;

        [[nodiscard]] bool holds(std::uint16_t byte) const {
            return byte >= address && byte < address + size;
        }
    };

    // The file's number. It is added if it is new.
    int file_named(const std::string& name);
    void set_text(const SourcePlace& place, std::string text);
    void add(const Span& span);
    // It belongs to the next span, if that starts at its address.
    void add_label(const std::string& name, std::uint16_t address);

    [[nodiscard]] bool empty() const { return spans_.empty(); }
    [[nodiscard]] std::size_t span_count() const { return spans_.size(); }
    [[nodiscard]] const std::vector<File>& files() const { return files_; }

    // The line that this byte came from, with the memory as it is paged now. None in a ROM that the listing
    // does not describe.
    [[nodiscard]] std::optional<SourcePlace> place_of(std::uint16_t address, Memory& memory) const;
    // False while a ROM, or another bank's line, is more likely to be at that address.
    [[nodiscard]] bool may_be_at(const SourcePlace& place, std::uint16_t address, Memory& memory) const;
    // The first line with code after a label, which may be in any letter case.
    [[nodiscard]] std::optional<SourcePlace> place_of_label(const std::string& name) const;
    // Empty if the line has no code.
    [[nodiscard]] std::span<const Run> runs_of(const SourcePlace& place) const;
    // The first line with code, from this one on. The file's name may lack its folders.
    [[nodiscard]] std::optional<SourcePlace> code_from(std::string_view file, std::int64_t line) const;

    [[nodiscard]] const std::string& text_of(const SourcePlace& place) const;
    // "demo.asm:12", which is also a condition that stops there.
    [[nodiscard]] std::string name_of(const SourcePlace& place) const;

private:
    std::vector<File> files_;
    std::vector<Span> spans_;
    std::vector<std::vector<int>> spans_at_;  // for each address
    std::map<SourcePlace, std::vector<Run>> runs_;
    std::map<std::string, SourcePlace> labels_;  // in lower case
    std::map<std::string, std::uint16_t> labels_to_place_;
};

}  // namespace tribeam
