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

const Inks editors_inks{1, 24, 20, 6};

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

    Scene read() && {
        const Node root = document_.document_element();
        if (is_named(root, "Datas")) {
            read_picture(root, false);
        } else if (is_named(root, "Projet")) {
            check_screen(root);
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
        return std::move(sketch_).finish();
    }

private:
    void check_screen(const Node& project) const {
        if (const int mode = number(project, "mode", 1); mode != 1) {
            throw unsupported_screen(place(child(project, "mode")),
                                     fmt::format("the project is in mode {}", mode));
        }
        if (const int shape = number(project, "tailleColonnes", 0); shape != 0) {
            const char* size = shape == 1 ? "320x200" : shape == 2 ? "384x168" : "of an unknown shape";
            throw unsupported_screen(place(child(project, "tailleColonnes")),
                                     fmt::format("the project's screen is {}", size));
        }
    }

    void read_picture(const Node& picture, bool project_is_plus) {
        sketch_.start_picture(place(picture), number(picture, "modeRendu", 0));
        for (const Node& triangle : children(child(picture, "lstTriangle"), "Triangle")) {
            if (!flag(triangle, "enabled", true)) continue;
            const auto value = [&](const char* name) { return number(triangle, name, 0); };
            sketch_.add(
                place(triangle),
                {{{value("x1"), value("y1")}, {value("x2"), value("y2")}, {value("x3"), value("y3")}}},
                value("color"));
        }

        const bool is_plus = flag(picture, "cpcPlus", project_is_plus);
        const std::vector<Node> entries = children(child(picture, "palette"), "int");
        Inks inks = editors_inks;
        for (std::size_t pen = 0; pen < std::min(inks.size(), entries.size()); ++pen) {
            const int entry = number(entries[pen]);
            const int ordinary = entry >= 0 && entry < colour_count ? entry : 0;  // as the editor shows it
            inks[pen] = is_plus ? sketch_.ink_for_plus_colour(entry & 15, entry >> 8 & 15, entry >> 4 & 15)
                                : ordinary;
        }
        sketch_.set_inks(inks);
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

Scene parse_triangulart(const std::string& name, const Bytes& xml, const Warn& warn) {
    if (xml.empty()) throw InputError{name, "the file is empty"};
    return XmlReader{name, xml, warn}.read();
}

}  // namespace tribeam
