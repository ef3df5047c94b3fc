// STL, as text or binary.

#include <algorithm>
#include <cstring>

#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "scene/import/formats/formats.hpp"
#include "scene/import/formats/word_lines.hpp"

namespace tribeam {
namespace {

constexpr std::size_t stl_title_bytes = 80;
constexpr std::size_t stl_header_bytes = stl_title_bytes + 4;  // with the count of triangles
constexpr std::size_t stl_triangle_bytes = 50;                 // a normal, three corners and a colour

template <typename Value>
Value stl_value(const Bytes& bytes, std::size_t offset) {
    Value value{};
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

// There are two customs. Materialise's files have COLOR= in their title, and the bits the other way round.
glm::vec4 stl_tint(std::uint16_t bits, bool is_materialise) {
    const glm::vec3 fields = glm::vec3{bits & 31, bits >> 5 & 31, bits >> 10 & 31} / 31.0F;
    const bool top_bit = (bits & 0x8000) != 0;
    if (is_materialise) return top_bit || bits == 0 ? no_tint : glm::vec4{fields, 1};
    return top_bit ? glm::vec4{fields.z, fields.y, fields.x, 1} : no_tint;
}

ModelContents read_binary_stl(ModelFiles& files) {
    const Bytes& bytes = files.contents();
    if (bytes.size() < stl_header_bytes) throw files.fault("too short for a binary STL, and not a text one");
    const std::size_t promised = stl_value<std::uint32_t>(bytes, stl_title_bytes);
    const std::size_t held = (bytes.size() - stl_header_bytes) / stl_triangle_bytes;
    if (held < promised) throw files.cut_short("triangle", held, promised);
    if (held > promised) files.warn(more_than_promised);
    check_model_size(promised, 0, files);

    constexpr std::string_view colour_mark = "COLOR=";
    const std::size_t mark = std::string{bytes.begin(), bytes.begin() + stl_title_bytes}.find(colour_mark);
    const bool is_materialise = mark != std::string::npos && mark + colour_mark.size() + 3 <= stl_title_bytes;
    glm::vec4 plain{1};
    if (is_materialise)
        plain = {glm::vec3{stl_value<glm::u8vec3>(bytes, mark + colour_mark.size())} / 255.0F, 1};

    Vertices vertices;
    Surface surface;
    for (std::size_t triangle = 0; triangle < promised; ++triangle) {
        const std::size_t start = stl_header_bytes + triangle * stl_triangle_bytes;
        const auto colour = stl_value<std::uint16_t>(bytes, start + 4 * sizeof(glm::vec3));
        for (std::size_t corner = 1; corner <= 3; ++corner) {
            surface.corners.push_back(vertices.size());
            surface.tints.push_back(stl_tint(colour, is_materialise));
            vertices.emplace_back(stl_value<glm::vec3>(bytes, start + corner * sizeof(glm::vec3)));
        }
        surface.end_polygon(0, files);
    }
    settle_tints(surface.tints, plain);
    return single_shape(vertices, std::move(surface), {{}});
}

ModelContents read_text_stl(std::string_view text, ModelFiles& files) {
    Vertices vertices;
    Surface surface;
    std::size_t open_corners = 0;
    int numbers_due = 0;
    bool is_closed = false;
    for (WordLines line{files.path().string(), text, WordLines::Dialect::stl}; line.next();) {
        // A solid's name may be any word, so keywords count only from the first facet on the line.
        bool is_name = false;
        for (std::size_t i = 0; i < line.size(); ++i) {
            const std::string keyword = line.keyword(i);
            if (keyword == "facet" && line.keyword(i + 1) == "normal") is_name = is_closed = false;
            if (is_name) continue;
            // A vertex's numbers may be on the lines after it.
            if (numbers_due > 0) {
                vertices.back()[3 - numbers_due--] = line.number(i);
                continue;
            }
            if (keyword == "solid" || keyword == "endsolid" || keyword == "end") {
                is_name = true;
                is_closed = keyword != "solid";
            } else if (keyword == "vertex") {
                surface.corners.push_back(vertices.size());
                vertices.emplace_back();
                ++open_corners;
                numbers_due = 3;
            }
            if (open_corners > 0 && (is_name || keyword == "endloop" || keyword.ends_with("facet"))) {
                if (open_corners < 3) throw line.fault("a facet has fewer than three vertices");
                surface.end_polygon(0, files);
                open_corners = 0;
            }
        }
    }
    if (open_corners > 0) throw files.fault("the file ends in the middle of a facet");
    if (!is_closed) files.warn("there is no endsolid, so the file may be cut short");
    return single_shape(vertices, std::move(surface), {{}});
}

bool has_binary_stl_size(const Bytes& bytes) {
    return bytes.size() >= stl_header_bytes &&
           bytes.size() ==
               stl_header_bytes + stl_triangle_bytes * stl_value<std::uint32_t>(bytes, stl_title_bytes);
}

}  // namespace

// A binary file's title may start with "solid" too. One of the wrong size still has a zero byte in its count
// of triangles, and no facets in words.
ModelContents read_stl(ModelFiles& files) {
    if (has_binary_stl_size(files.contents())) return read_binary_stl(files);
    const std::string text = text_of(files.contents());
    const bool is_binary = text.substr(0, stl_header_bytes).find('\0') != std::string::npos &&
                           in_lower_case(text.substr(0, 1024)).find("outer loop") == std::string::npos;
    return is_binary ? read_binary_stl(files) : read_text_stl(text, files);
}

}  // namespace tribeam
