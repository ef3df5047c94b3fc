#include "scene/lists/triangulart.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <cmath>
#include <pugixml.hpp>

#include "base/colours.hpp"
#include "base/text.hpp"
#include "scene/lists/sketch.hpp"

namespace tribeam {
namespace {

using Node = pugi::xml_node;

// By tailleColonnes.
constexpr std::array<Screen, 3> editors_shapes{
    {{.row_bytes = 64, .lines = 256}, {.row_bytes = 80, .lines = 200}, {.row_bytes = 96, .lines = 168}}};
constexpr std::size_t most_palette_entries = 16;

// In any letter case, since a name that was missed would silently take its default.
bool is_named(const Node& node, const char* name) {
    return strcasecmp(node.name(), name) == 0;
}

std::vector<Node> children(const Node& parent, const char* name) {
    std::vector<Node> found;
    for (const Node& node : parent) {
        if (is_named(node, name)) found.push_back(node);
    }
    return found;
}

class XmlReader {
public:
    XmlReader(const std::string& name, const Bytes& xml, const Warn& warn)
        : name_{name}, sketch_{name, warn} {
        for (std::size_t i = 0; i < xml.size(); ++i) {
            const bool lone_return = xml[i] == '\r' && (i + 1 == xml.size() || xml[i + 1] != '\n');
            if (xml[i] == '\n' || lone_return) line_ends_.push_back(static_cast<std::ptrdiff_t>(i));
        }
        const pugi::xml_parse_result result =
            document_.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_trim_pcdata);
        if (!result)
            throw InputError{place(result.offset),
                             fmt::format("not well-formed XML: {}", result.description())};
    }

    Scene read(const ScreenRequest& request) && {
        const Node root = document_.document_element();
        if (is_named(root, "Datas")) {
            read_picture(root, false);
        } else if (is_named(root, "Projet")) {
            read_screen(root);
            for (const Node& picture : children(child(root, "lstData"), "Datas")) {
                read_picture(picture, flag(root, "cpcPlus", false));
            }
        } else if (is_named(root, "Animation")) {
            throw InputError{place(root),
                             "a TriangulArt 3D object, which holds no screen triangles; generate its "
                             "frames and save the project"};
        } else {
            throw InputError{place(root),
                             fmt::format("not a TriangulArt file: its root is <{}>, not <Datas> or <Projet>",
                                         printable(root.name(), 40))};
        }
        return std::move(sketch_).finish(request);
    }

private:
    void read_screen(const Node& project) {
        const auto choice = [&](const char* name, int otherwise) {
            const int value = number(project, name, otherwise);
            if (value < 0 || value > 2) throw bad_value(child(project, name), "0, 1 or 2");
            return value;
        };
        sketch_.set_mode(choice("mode", 1));
        const Screen& shape = editors_shapes.at(choice("tailleColonnes", 0));
        sketch_.set_shape(shape.row_bytes, shape.lines);
    }

    void read_picture(const Node& picture, bool project_is_plus) {
        PictureStyle style;
        style.inks = inks_of(picture, flag(picture, "cpcPlus", project_is_plus));
        style.triangle_ms = triangle_ms_of(picture);
        sketch_.start_picture(place(picture), number(picture, "modeRendu", 0), std::move(style));
        for (const Node& triangle : children(child(picture, "lstTriangle"), "Triangle")) {
            if (!flag(triangle, "enabled", true)) continue;
            const auto value = [&](const char* name) { return number(triangle, name, 0); };
            sketch_.add(
                place(triangle),
                {{{value("x1"), value("y1")}, {value("x2"), value("y2")}, {value("x3"), value("y3")}}},
                value("color"));
        }
    }

    Inks inks_of(const Node& picture, bool is_plus) {
        Inks inks;
        for (const Node& node : children(child(picture, "palette"), "int")) {
            if (inks.size() == most_palette_entries) break;
            const int entry = number(node);
            const int ordinary = entry >= 0 && entry < colour_count ? entry : 0;  // as the editor shows it
            inks.push_back(is_plus ? sketch_.ink_for_plus_colour(entry & 15, entry >> 8 & 15, entry >> 4 & 15)
                                   : ordinary);
        }
        return inks;
    }

    // Nothing marks the files that hold a loop's count. They are lone pictures with their own cpcPlus.
    // Nearly all their counts are multiples of 256.
    [[nodiscard]] int triangle_ms_of(const Node& picture) const {
        const int value = number(picture, "tpsAttente", PictureStyle::usual_triangle_ms);
        const bool may_be_early =
            picture == document_.document_element() && !child(picture, "cpcPlus").empty();
        const bool is_count = value > Sketch::longest_triangle_ms || (may_be_early && value % 256 == 0);
        return is_count ? ms_of_delay_loop(value) : value;
    }

    [[nodiscard]] Node child(const Node& parent, const char* name) const {
        const std::vector<Node> found = children(parent, name);
        if (found.size() > 1) throw InputError{place(found[1]), fmt::format("<{}> is there twice", name)};
        return found.empty() ? Node{} : found.front();
    }

    [[nodiscard]] InputError bad_value(const Node& node, std::string_view expected) const {
        return {place(node), fmt::format("{} is \"{}\", not {}", node.name(),
                                         printable(node.child_value(), 24), expected)};
    }

    [[nodiscard]] int number(const Node& node) const {
        const std::optional<double> value = parse_number(node.child_value());
        if (!value || std::abs(*value) > 1e9 || *value != std::floor(*value))
            throw bad_value(node, "a whole number");
        return static_cast<int>(*value);
    }

    [[nodiscard]] int number(const Node& parent, const char* name, int otherwise) const {
        const Node node = child(parent, name);
        return node.empty() ? otherwise : number(node);
    }

    [[nodiscard]] bool flag(const Node& parent, const char* name, bool otherwise) const {
        const Node node = child(parent, name);
        const auto says = [&](const char* word) { return strcasecmp(node.child_value(), word) == 0; };
        if (node.empty()) return otherwise;
        if (says("true") || says("1")) return true;
        if (says("false") || says("0")) return false;
        throw bad_value(node, "true or false");
    }

    [[nodiscard]] std::string place(const Node& node) const { return place(node.offset_debug()); }
    [[nodiscard]] std::string place(std::ptrdiff_t offset) const {
        return fmt::format("{}:{}", name_,
                           std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
    }

    const std::string& name_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
    Sketch sketch_;
};

}  // namespace

Scene parse_triangulart(const std::string& name, const Bytes& xml, const Warn& warn,
                        const ScreenRequest& request) {
    if (xml.empty()) throw InputError{name, "the file is empty"};
    return XmlReader{name, xml, warn}.read(request);
}

}  // namespace tribeam
