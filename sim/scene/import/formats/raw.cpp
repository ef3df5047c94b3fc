// RAW triangles: nine coordinates to a line. A colour may come before them, and a texture's name after.

#include "base/text.hpp"
#include "scene/import/formats/formats.hpp"
#include "scene/import/formats/word_lines.hpp"

namespace tribeam {

ModelContents read_raw(ModelFiles& files) {
    constexpr std::size_t coordinates = 9;
    const std::string text = model_text(files.path().string(), files.contents());
    Vertices vertices;
    Surface surface;
    for (WordLines line{files.path().string(), text}; line.next();) {
        std::size_t numbers = 0;
        while (parse_number(line.word(numbers))) ++numbers;
        if (numbers == 0) continue;  // the name of a group
        if (numbers != coordinates && numbers != coordinates + 3)
            throw line.fault("a triangle needs 9 numbers, or 12 with its colour");
        if (numbers < line.size()) files.warn("RAW does not say where textures go, so they are left out");
        for (std::size_t first = numbers - coordinates; first < numbers; first += 3) {
            surface.corners.push_back(vertices.size());
            surface.tints.push_back(numbers > coordinates ? glm::vec4{line.three_numbers(0), 1} : no_tint);
            vertices.push_back(line.three_numbers(first));
        }
        surface.end_polygon(0, files);
    }
    settle_tints(surface.tints, Finish::grey);
    return single_shape(vertices, std::move(surface), {{}});
}

}  // namespace tribeam
