// Wavefront OBJ.

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "scene/import/formats/formats.hpp"
#include "scene/import/formats/mtl.hpp"
#include "scene/import/formats/word_lines.hpp"

namespace tribeam {
namespace {

// Statements that have no bearing on flat faces.
bool is_idle_statement(const std::string& keyword) {
    static const std::set<std::string_view> idle{
        "bevel",      "bmat", "c_interp",  "con",  "cstype", "ctech", "curv", "curv2",
        "d_interp",   "deg",  "end",       "g",    "hole",   "l",     "lod",  "maplib",
        "mg",         "o",    "p",         "parm", "s",      "scrv",  "sp",   "stech",
        "shadow_obj", "step", "trace_obj", "trim", "usemap", "vn",    "vp"};
    return idle.contains(keyword);
}

class ObjReader {
public:
    explicit ObjReader(ModelFiles& files) : files_{files} {}

    ModelContents read() && {
        while (line_.next()) read_statement();
        check_vertices();
        if (!tints_.empty()) tints_.resize(vertices_.size(), no_tint);
        settle_tints(tints_);
        surface_.tints = surface_.at_corners(tints_);
        place_textures();

        std::vector<Finish> finishes(material_numbers_.size());
        for (const auto& [name, number] : material_numbers_) finishes[number] = library_.find(name);
        // Some programs write one material, and no usemtl.
        if (finishes.size() == 1) finishes[0] = library_.only_one().value_or(finishes[0]);
        return single_shape(vertices_, std::move(surface_), std::move(finishes));
    }

private:
    static constexpr std::uint32_t no_uv = UINT32_MAX;

    void read_statement() {
        const std::string keyword = line_.keyword();
        if (keyword == "v") {
            read_vertex();
        } else if (keyword == "vt") {
            uvs_.emplace_back(line_.number(1), line_.size() > 2 ? line_.number(2) : 0);
        } else if (keyword == "f" || keyword == "fo") {
            read_face();
        } else if (keyword == "usemtl") {
            material_ = material_numbers_.try_emplace(line_.after(0), material_numbers_.size()).first->second;
        } else if (keyword == "mtllib") {
            library_.add(line_.after(0));
        } else if (keyword == "surf") {
            files_.warn("curved surfaces are left out; export them as polygons");
        } else if (!is_idle_statement(keyword)) {
            files_.warn("lines that start with " + quoted_word(line_.word(0)) + " are left out");
        }
    }

    // x y z, which a weight or a colour may follow.
    void read_vertex() {
        constexpr std::size_t words_with_colour = 7;
        const std::size_t vertex = vertices_.size();
        check_model_size(0, vertex + 1, files_);
        vertices_.emplace_back();
        try {
            vertices_.back() = line_.three_numbers(1);
            if (line_.size() < words_with_colour) return;
            tints_.resize(vertex, no_tint);
            tints_.emplace_back(line_.three_numbers(4), 1);
        } catch (const InputError& error) {
            // The vertex keeps its number, and does no harm unless a face uses it.
            constexpr std::size_t most_unreadable = 1000;
            if (unreadable_.size() == most_unreadable) throw InputError{unreadable_.begin()->second};
            unreadable_.emplace(vertex, error);
        }
    }

    // Each corner is vertex, vertex/uv, vertex/uv/normal or vertex//normal.
    void read_face() {
        for (std::size_t i = 1; i < line_.size(); ++i) {
            std::string_view corner = line_.word(i);
            const std::optional<std::uint32_t> vertex = take_index(corner, vertices_.size());
            if (!vertex) throw line_.fault(quoted_word(line_.word(i)) + " is not the number of a vertex");
            if (*vertex >= vertices_needed_) {
                vertices_needed_ = *vertex + 1;
                neediest_line_ = line_.line_number();
            }
            surface_.corners.push_back(*vertex);
            corner_uvs_.push_back(take_index(corner, uvs_.size()).value_or(no_uv));
        }
        surface_.end_polygon(material_, files_);
        corner_uvs_.resize(surface_.corners.size());
    }

    // The file counts from 1, or back from the latest with negative numbers. The result counts from 0.
    static std::optional<std::uint32_t> take_index(std::string_view& corner, std::size_t so_far) {
        std::string_view digits = corner.substr(0, corner.find('/'));
        corner.remove_prefix(std::min(digits.size() + 1, corner.size()));
        if (digits.starts_with('+')) digits.remove_prefix(1);
        int number = 0;
        if (std::from_chars(digits.begin(), digits.end(), number).ptr != digits.end()) return std::nullopt;
        const std::int64_t index = number < 0 ? static_cast<std::int64_t>(so_far) + number : number - 1;
        return index < 0 ? std::nullopt : std::optional<std::uint32_t>{index};
    }

    // A face may come before its vertices, so this waits for the end.
    void check_vertices() const {
        if (vertices_needed_ > vertices_.size()) {
            throw InputError{fmt::format("{}:{}", files_.path().string(), neediest_line_),
                             no_such_vertex(vertices_needed_, vertices_.size())};
        }
        for (const std::uint32_t vertex : surface_.corners) {
            if (unreadable_.contains(vertex)) throw InputError{unreadable_.at(vertex)};
        }
    }

    void place_textures() {
        if (uvs_.empty()) return;
        for (const std::uint32_t uv : corner_uvs_) {
            if (uv != no_uv && uv >= uvs_.size()) files_.warn("a face uses a vt line that is not there");
            surface_.uvs.push_back(uv < uvs_.size() ? uvs_[uv] : glm::vec2{0});
        }
    }

    ModelFiles& files_;
    std::string text_ = model_text(files_.path().string(), files_.contents());
    WordLines line_{files_.path().string(), text_, WordLines::Dialect::wavefront};
    MaterialLibrary library_{files_};
    std::map<std::string_view, std::size_t> material_numbers_{{"", 0}};
    std::size_t material_ = 0;

    Vertices vertices_;
    std::vector<glm::vec4> tints_;
    std::map<std::size_t, InputError> unreadable_;
    std::vector<glm::vec2> uvs_;

    Surface surface_;
    std::vector<std::uint32_t> corner_uvs_;
    std::size_t vertices_needed_ = 0;
    std::size_t neediest_line_ = 0;
};

}  // namespace

ModelContents read_obj(ModelFiles& files) {
    return ObjReader{files}.read();
}

}  // namespace tribeam
