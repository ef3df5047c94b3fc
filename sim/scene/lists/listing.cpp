#include "scene/lists/listing.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <charconv>
#include <utility>

#include "base/assembler_text.hpp"
#include "base/colours.hpp"
#include "base/text.hpp"
#include "scene/lists/sketch.hpp"

namespace tribeam {
namespace {

constexpr int last_of_frame = 0x80;
constexpr int end_of_animation = 0xff;
constexpr std::string_view blanks = " \t\x1a";  // CP/M ends a text with the last

std::string_view trimmed(std::string_view text) {
    return without_blanks(text, blanks);
}

// Takes it, and the one character that ends it, from the front of the text.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> names) {
    if (word.starts_with('.')) word.remove_prefix(1);
    return std::ranges::any_of(names, [&](std::string_view name) {
        return word.size() == name.size() && strncasecmp(word.data(), name.data(), name.size()) == 0;
    });
}

bool is_data(std::string_view word) {
    return is_one_of(word, {"db", "defb", "byte", "dw", "defw", "word"});
}

// Coordinates off the screen come with three or eight hexadecimal digits, the latter in two's complement.
std::optional<int> value_of(std::string_view word) {
    int base = 16;
    if (word.starts_with("0x") || word.starts_with("0X")) {
        word.remove_prefix(2);
    } else if (word.find_first_of("#&$") == 0) {
        word.remove_prefix(1);
    } else if (word.ends_with('h') || word.ends_with('H')) {
        word.remove_suffix(1);
    } else {
        base = 10;
    }
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value, base);
    if (error != std::errc{} || end != word.end() || value < INT32_MIN || value > UINT32_MAX)
        return std::nullopt;
    return static_cast<std::int32_t>(value);
}

class Reader {
public:
    Reader(const std::string& name, const Warn& warn) : name_{name}, sketch_{name, warn} {}

    Scene read(std::string_view text, const ScreenRequest& request) && {
        while (!text.empty()) {
            ++line_;
            const std::string_view line = take_until(text, "\r\n");
            if (text.starts_with('\n') && text.data()[-1] == '\r') text.remove_prefix(1);
            read_line(line);
        }
        Scene scene = std::move(sketch_).finish(request);
        for (Frame& frame : scene.frames) {
            if (frame == Frame{Triangle{}}) frame.clear();  // how write_listing keeps an empty frame's place
        }
        return scene;
    }

private:
    enum class Expecting : std::uint8_t { triangles, delay, mirroring, nothing };

    void read_line(std::string_view line) {
        const bool starts_at_margin = line.find_first_of(blanks) != 0;
        line = trimmed(take_until(line, ";"));
        std::string_view word = take_until(line, blanks);
        if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
            word.remove_prefix(colon + 1);
        } else if (starts_at_margin && !is_data(word) && !is_one_of(word, {"org"})) {
            word = {};
        }
        line = trimmed(line);
        if (word.empty()) word = take_until(line, blanks);
        if (word.empty() || is_one_of(word, {"org", "equ", "end", "list", "nolist"})) return;
        if (!is_data(word)) {
            throw error(fmt::format("\"{}\" is not DB; a listing holds only triangles, with no Z80 code",
                                    printable(word, 24)));
        }
        line = trimmed(line);
        if (line.find_first_of("\"'") == 0) {
            read_palette(line);
        } else {
            read_values(values_of(line), is_one_of(word, {"dw", "defw", "word"}));
        }
    }

    [[nodiscard]] std::vector<int> values_of(std::string_view list) const {
        std::vector<int> values;
        while (!list.empty()) {
            const std::string_view word = trimmed(take_until(list, ","));
            const std::optional<int> value = value_of(word);
            if (!value) throw error(fmt::format("\"{}\" is not a number", printable(word, 24)));
            values.push_back(*value);
        }
        return values;
    }

    void read_values(const std::vector<int>& values, bool are_words) {
        if (expecting_ == Expecting::delay || expecting_ == Expecting::mirroring) {
            if (values.size() != 1)
                throw error("a palette is followed by a line for the delay and one for modeRendu");
            read_setting(values[0], are_words);
        } else if (are_words) {
            start_palette(values.size(), [&](int pen) {
                return sketch_.ink_for_plus_colour(values[pen] >> 4 & 15, values[pen] >> 8 & 15,
                                                   values[pen] & 15);
            });
        } else if (values == std::vector{end_of_animation}) {
            expecting_ = Expecting::nothing;
        } else if (values.size() == 7) {
            read_triangle(values);
        } else {
            const char* likely = values.size() == 6    ? "; a font?"
                                 : values.size() == 16 ? "; packed data?"
                                                       : "";
            throw error(fmt::format("{} bytes on a line, and a triangle has 7{}", values.size(), likely));
        }
    }

    void read_setting(int value, bool is_word) {
        if (expecting_ == Expecting::mirroring) {
            mirroring_ = value;
            expecting_ = Expecting::triangles;
            return;
        }
        // A byte counts the CPC's interrupts, 300 a second.
        style_.triangle_ms = is_word ? ms_of_delay_loop(value) : (10 * std::clamp(value, 0, 0xff) + 1) / 3;
        expecting_ = Expecting::mirroring;
    }

    void read_triangle(const std::vector<int>& bytes) {
        if (expecting_ == Expecting::nothing) throw error("a triangle after the #FF that ends the animation");
        if (bytes[6] < 0 || bytes[6] > 0xff) throw error(fmt::format("the pen, {}, is not a byte", bytes[6]));
        if (!in_frame_)
            sketch_.start_picture(place(), mirroring_,
                                  style_.inks.empty() ? std::nullopt : std::optional{style_});
        sketch_.add(place(), {{{bytes[0], bytes[1]}, {bytes[2], bytes[3]}, {bytes[4], bytes[5]}}},
                    bytes[6] & 15);
        in_frame_ = (bytes[6] & last_of_frame) == 0;
    }

    void read_palette(std::string_view quoted) {
        if (quoted.size() < 2 || quoted.back() != quoted.front()) throw error("a quote is not closed");
        start_palette(quoted.size() - 2, [&](int pen) { return firmware_colour_of[quoted[1 + pen] & 31]; });
    }

    void start_palette(std::size_t size, const auto& ink_of) {
        if (size != 4 && size != 16)
            throw error(fmt::format("a palette of {} colours; mode 1 has 4, and mode 0 has 16", size));
        if (size == 16) sketch_.set_mode(0);
        style_.inks.clear();
        for (int pen = 0; std::cmp_less(pen, size); ++pen) style_.inks.push_back(ink_of(pen));
        expecting_ = Expecting::delay;
        in_frame_ = false;
    }

    [[nodiscard]] std::string place() const { return fmt::format("{}:{}", name_, line_); }
    [[nodiscard]] InputError error(const std::string& cause) const { return {place(), cause}; }

    const std::string& name_;
    Sketch sketch_;
    int line_ = 0;
    Expecting expecting_ = Expecting::triangles;
    PictureStyle style_;  // with no inks until the first palette
    int mirroring_ = 0;
    bool in_frame_ = false;
};

void check_bytes(const std::string& source, std::size_t frame, const Triangle& triangle) {
    for (const auto [x, y] : triangle.corners) {
        if (std::min(x, y) >= 0 && std::max(x, y) <= 0xff) continue;
        throw InputError{source,
                         fmt::format("frame {} has a corner at {},{}, and a listing holds only 0 to 255; "
                                     "export a .csv",
                                     frame, x, y)};
    }
}

}  // namespace

Scene parse_listing(const std::string& name, const Bytes& text, const Warn& warn,
                    const ScreenRequest& request) {
    return Reader{name, warn}.read(plain_text_of(name, text), request);
}

std::string write_listing(const Scene& scene) {
    const Frame paints_nothing{Triangle{}};
    std::string text;
    for (std::size_t number = 0; number < scene.frames.size(); ++number) {
        const Frame& frame = scene.frames[number].empty() ? paints_nothing : scene.frames[number];
        text += fmt::format("; Frame {0} - Nb triangles {1}\nFrame_{0}:\n", number, frame.size());
        for (const Triangle& triangle : frame) {
            check_bytes(scene.source, number, triangle);
            const auto [a, b, c] = triangle.top_to_bottom();
            const int pen = triangle.pen | (&triangle == &frame.back() ? last_of_frame : 0);
            text += fmt::format("        DB      #{:02X}\n",
                                fmt::join(std::array<int, 7>{a.x, a.y, b.x, b.y, c.x, c.y, pen}, ", #"));
        }
    }
    return text + fmt::format("        DB      #{:02X}\n", end_of_animation);
}

}  // namespace tribeam
