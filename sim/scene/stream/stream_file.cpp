#include "scene/stream/stream_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace tribeam {
namespace {

constexpr int clear_flag = 1;
constexpr int palette_flag = 2;
constexpr int indexed_flag = 4;

constexpr std::uint8_t end_of_stream = 0xfd;
constexpr std::uint8_t end_of_block = 0xfe;
constexpr std::uint8_t end_of_frame = 0xff;
constexpr std::size_t stream_block_bytes = 0x10000;

constexpr int first_pen_bit = 0x8000;
constexpr int st_colour_bits = 0x777;
constexpr int fewest_corners = 3;
constexpr int most_corners = 15;
constexpr std::size_t most_listed_corners = 255;

std::size_t block_start_from(std::size_t place) {
    return (place + stream_block_bytes - 1) / stream_block_bytes * stream_block_bytes;
}

class StreamParser {
public:
    StreamParser(const std::string& name, std::span<const std::uint8_t> bytes) : name_{name}, bytes_{bytes} {}

    PolygonStream parse() && {
        if (bytes_.empty()) throw error_at(0, "the file is empty");
        for (int end = read_frame(); end != end_of_stream; end = read_frame()) {
            if (end == end_of_block) next_ = block_start_from(next_);
        }
        return std::move(stream_);
    }

private:
    [[nodiscard]] InputError error_at(std::size_t place, const std::string& cause) const {
        return {fmt::format("{}, frame {}, byte {}", name_, stream_.frames.size(), place), cause};
    }
    [[nodiscard]] InputError last_byte_error(const std::string& cause) const {
        return error_at(next_ - 1, cause);
    }

    int read_byte(const char* what) {
        if (next_ >= bytes_.size())
            throw error_at(bytes_.size(), fmt::format("cut short: the file ends before {}", what));
        return bytes_[next_++];
    }

    int read_word(const char* what) {
        const int high = read_byte(what);
        return high << 8 | read_byte(what);
    }

    // Gives the byte that ends it.
    int read_frame() {
        const int flags = read_byte("this frame, and none was marked as the last");
        if (stream_.frames.size() == most_stream_frames)
            throw last_byte_error(fmt::format("a stream has at most {} frames", most_stream_frames));
        if (flags > (clear_flag | palette_flag | indexed_flag))
            throw last_byte_error(fmt::format("a frame starts with flags from 0 to 7, not {}", flags));
        if ((flags & palette_flag) != 0) read_palette();
        StreamFrame frame{(flags & clear_flag) != 0, (flags & indexed_flag) != 0, palette_};
        std::vector<Point> listed(frame.is_indexed ? read_byte("the number of corners") : 0);
        for (Point& corner : listed) corner = read_corner();

        while (true) {
            const int head = read_byte("the frame's end");
            if (head >= end_of_stream) {
                stream_.frames.push_back(std::move(frame));
                return head;
            }
            if (head % 16 < fewest_corners)
                throw last_byte_error(fmt::format("a polygon has 3 to 15 corners, not {}", head % 16));
            StreamPolygon polygon{head / 16, std::vector<Point>(head % 16)};
            for (Point& corner : polygon.corners)
                corner = frame.is_indexed ? read_index(listed) : read_corner();
            frame.polygons.push_back(std::move(polygon));
        }
    }

    // An ST ignores a colour's other bits too.
    void read_palette() {
        const int changed = read_word("the palette's end");
        for (std::size_t pen = 0; pen < palette_.size(); ++pen) {
            if ((changed & first_pen_bit >> pen) != 0)
                palette_[pen] = read_word("the palette's end") & st_colour_bits;
        }
    }

    Point read_corner() {
        const Point corner{read_byte("a corner's x"), read_byte("a corner's y")};
        if (corner.y < PolygonStream::height) return corner;
        throw last_byte_error(fmt::format("the corner {},{} is off the screen, whose last row is {}",
                                          corner.x, corner.y, PolygonStream::height - 1));
    }

    Point read_index(const std::vector<Point>& listed) {
        const int index = read_byte("a corner's index");
        if (index < std::ssize(listed)) return listed[index];
        throw last_byte_error(fmt::format("index {} is past the frame's list of {}", index,
                                          counted(std::ssize(listed), "corner")));
    }

    const std::string& name_;
    std::span<const std::uint8_t> bytes_;
    std::size_t next_ = 0;
    StPalette palette_{};
    PolygonStream stream_;
};

void require_writable(bool holds, const char* rule) {
    if (!holds) throw std::invalid_argument{rule};
}

void put_word(Bytes& bytes, int word) {
    bytes.push_back(word >> 8);
    bytes.push_back(word & 0xff);
}

void put_corner(Bytes& bytes, Point corner) {
    require_writable(
        corner.x >= 0 && corner.x < PolygonStream::width && corner.y >= 0 && corner.y < PolygonStream::height,
        "a stream's corners are on the screen");
    bytes.push_back(corner.x);
    bytes.push_back(corner.y);
}

void put_palette(Bytes& bytes, const StPalette& palette, const StPalette& before) {
    int changed = 0;
    Bytes colours;
    for (std::size_t pen = 0; pen < palette.size(); ++pen) {
        if (palette[pen] == before[pen]) continue;
        changed |= first_pen_bit >> pen;
        put_word(colours, palette[pen]);
    }
    put_word(bytes, changed);
    std::ranges::copy(colours, std::back_inserter(bytes));
}

std::vector<Point> distinct_corners(const StreamFrame& frame) {
    std::vector<Point> corners;
    for (const StreamPolygon& polygon : frame.polygons) {
        for (const Point corner : polygon.corners) {
            if (std::ranges::find(corners, corner) == corners.end()) corners.push_back(corner);
        }
    }
    return corners;
}

// Without the byte that ends it.
Bytes frame_bytes(const StreamFrame& frame, const StPalette& before) {
    Bytes bytes;
    bytes.push_back((frame.clears ? clear_flag : 0) | (frame.palette != before ? palette_flag : 0) |
                    (frame.is_indexed ? indexed_flag : 0));
    if (frame.palette != before) put_palette(bytes, frame.palette, before);
    std::vector<Point> listed;
    if (frame.is_indexed) {
        listed = distinct_corners(frame);
        require_writable(listed.size() <= most_listed_corners, "an indexed frame has at most 255 corners");
        bytes.push_back(listed.size());
        for (const Point corner : listed) put_corner(bytes, corner);
    }
    for (const auto& [pen, corners] : frame.polygons) {
        const int count = static_cast<int>(corners.size());
        require_writable(
            count >= fewest_corners && count <= most_corners && pen >= 0 && pen * 16 + count < end_of_stream,
            "a polygon has 3 to 15 corners, or up to 12 in the last pen");
        bytes.push_back(pen * 16 + count);
        for (const Point corner : corners) {
            if (frame.is_indexed) {
                bytes.push_back(std::ranges::find(listed, corner) - listed.begin());
            } else {
                put_corner(bytes, corner);
            }
        }
    }
    return bytes;
}

}  // namespace

PolygonStream parse_stream(const std::string& name, std::span<const std::uint8_t> bytes) {
    return StreamParser{name, bytes}.parse();
}

PolygonStream read_stream(const std::filesystem::path& path) {
    return parse_stream(path.string(), read_file(path, most_stream_bytes));
}

Bytes write_stream(const PolygonStream& stream) {
    require_writable(!stream.frames.empty(), "a stream has a frame");
    Bytes file;
    StPalette palette{};
    for (const StreamFrame& frame : stream.frames) {
        Bytes bytes = frame_bytes(frame, palette);
        bytes.push_back(end_of_frame);
        require_writable(bytes.size() <= stream_block_bytes, "a frame takes at most 64 KB");
        if (file.size() % stream_block_bytes + bytes.size() > stream_block_bytes) {
            file.back() = end_of_block;
            file.resize(block_start_from(file.size()));
        }
        std::ranges::copy(bytes, std::back_inserter(file));
        palette = frame.palette;
    }
    file.back() = end_of_stream;
    return file;
}

}  // namespace tribeam
