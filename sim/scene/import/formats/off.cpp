// Geomview's Object File Format, as text.

#include "base/text.hpp"
#include "scene/import/formats/formats.hpp"
#include "scene/import/formats/word_lines.hpp"

namespace tribeam {
namespace {

struct OffHeader {
    std::string letters;  // before OFF: C for colours, N for normals, 4 for a divisor, n for other dimensions
    std::size_t dimensions = 3;
    std::size_t vertices = 0;
    std::size_t faces = 0;

    [[nodiscard]] bool has(char letter) const { return letters.find(letter) != std::string::npos; }
};

OffHeader read_off_header(WordLines& line, const ModelFiles& files) {
    if (!line.next()) throw files.fault(no_faces);
    if (line.keyword(1) == "binary") throw line.fault("binary OFF is not read; save it as text");
    OffHeader header;
    std::vector<std::size_t> counts;
    std::size_t first_count = 0;
    // The keyword may be missing, and a count may follow it without a space.
    if (const std::size_t off = line.keyword().find("off"); off != std::string::npos) {
        header.letters = replaced(std::string{line.word(0).substr(0, off)}, "c", "C");
        if (const auto joined = parse_integer(line.word(0).substr(off + 3))) counts.push_back(*joined);
        first_count = 1;
    }
    const std::size_t wanted = header.has('n') ? 3 : 2;
    for (;; first_count = 0) {
        for (std::size_t i = first_count; i < line.size(); ++i) counts.push_back(line.count(i));
        if (counts.size() >= wanted) break;
        if (!line.next()) throw files.fault("the file ends before its counts of vertices and faces");
    }
    // The count of edges, which nobody uses, may stand on a line of its own.
    if (WordLines ahead{line};
        counts.size() == wanted && !header.has('n') && ahead.next() && ahead.size() == 1)
        line.next();
    if (header.has('n')) header.dimensions = counts[0];
    if (header.dimensions > 3) throw line.fault("the model has more than three dimensions");
    header.vertices = counts[wanted - 2];
    header.faces = counts[wanted - 1];
    return header;
}

glm::vec4 off_tint(const WordLines& line, std::size_t first) {
    return line.size() >= first + 3 ? glm::vec4{line.three_numbers(first), 1} : no_tint;
}

}  // namespace

ModelContents read_off(ModelFiles& files) {
    const std::string text = model_text(files.path().string(), files.contents());
    WordLines line{files.path().string(), text};
    const OffHeader header = read_off_header(line, files);
    check_model_size(header.faces, header.vertices, files);

    Vertices vertices(header.vertices);
    std::vector<glm::vec4> vertex_tints(header.vertices, no_tint);
    const std::size_t first_colour =
        header.dimensions + (header.has('4') ? 1 : 0) + (header.has('N') ? 3 : 0);
    for (std::size_t i = 0; i < header.vertices; ++i) {
        if (!line.next()) throw files.cut_short("vertex", i, header.vertices);
        const double divisor = header.has('4') ? line.number(header.dimensions) : 1;
        for (std::size_t axis = 0; axis < header.dimensions; ++axis)
            vertices[i][axis] = line.number(axis) / divisor;
        if (header.has('C')) vertex_tints[i] = off_tint(line, first_colour);
    }

    // Vertices may have colours from 0 to 1, while faces have them from 0 to 255.
    settle_tints(vertex_tints);

    Surface surface;
    for (std::size_t face = 0; face < header.faces; ++face) {
        if (!line.next()) throw files.cut_short("face", face, header.faces);
        const std::size_t corners = line.count(0);
        const glm::vec4 face_tint = off_tint(line, corners + 1);
        if (line.size() == corners + 2) files.warn("colours from a colour map are left out");
        for (std::size_t i = 1; i <= corners; ++i) {
            const std::size_t vertex = line.count(i);
            if (vertex >= vertices.size()) throw line.fault(no_such_vertex(vertex, vertices.size()));
            surface.corners.push_back(vertex);
            surface.tints.push_back(face_tint);
        }
        surface.end_polygon(0, files);
    }
    if (line.next()) files.warn(more_than_promised);
    settle_tints(surface.tints, no_tint);
    for (std::size_t corner = 0; corner < surface.corners.size(); ++corner) {
        if (surface.tints[corner] == no_tint) surface.tints[corner] = vertex_tints[surface.corners[corner]];
    }
    return single_shape(vertices, std::move(surface), {{Finish::grey}});
}

}  // namespace tribeam
