#include "scene/import/formats/mtl.hpp"

#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "scene/import/formats/word_lines.hpp"

namespace tribeam {
namespace {

std::string loose_name(std::string_view name) {
    return in_lower_case(std::string{without_comment(name)});
}

// One number stands for all three.
glm::vec3 mtl_colour(const WordLines& line) {
    return line.size() == 2 ? glm::dvec3{line.number(1)} : line.three_numbers(1);
}

// As in `map_Kd -s 2 2 -clamp on old bark.png`.
TextureMap mtl_texture(const WordLines& line, const std::filesystem::path& folder) {
    TextureMap texture{.image{}, .folder = folder};
    std::size_t next = 1;
    while (line.word(next).starts_with('-') && next + 2 < line.size()) {
        const std::string option = line.keyword(next);
        const std::size_t first_value = next + 1;
        next = first_value + 1;
        while (next + 1 < line.size() && next < first_value + 3 && parse_number(line.word(next))) ++next;

        if (option == "-clamp" && line.keyword(first_value) == "on")
            texture.wrap_u = texture.wrap_v = TextureMap::Wrap::clamp;
        for (int axis = 0; axis < 2 && first_value + axis < next; ++axis) {
            if (option == "-s") texture.placement[axis][axis] = line.number(first_value + axis);
            if (option == "-o") texture.placement[2][axis] = line.number(first_value + axis);
        }
    }
    texture.image = line.after(next - 1);
    return texture;
}

}  // namespace

void MaterialLibrary::add(std::string_view names) {
    // It may be one name with spaces in it, or several names.
    const std::string_view uncommented = without_comment(names);
    if (add_file(names) || add_file(uncommented)) return;
    Words missing = words_of(std::string{uncommented});
    if (std::erase_if(missing, [&](const std::string& name) { return add_file(name); }) == 0) {
        // People rename both files, and forget the name inside.
        if (add_file(files_.path().stem().string() + ".mtl")) return;
        missing = {std::string{uncommented}};
    }
    for (const std::string& name : missing) files_.warn_of_missing_colours(name);
    is_whole_ = is_whole_ && missing.empty();
}

bool MaterialLibrary::add_file(std::string_view name) {
    const std::optional<std::filesystem::path> place = files_.locate(name);
    if (place && !files_.has_read(*place)) parse(*place);
    has_file_ = has_file_ || place;
    return place.has_value();
}

void MaterialLibrary::parse(const std::filesystem::path& place) {
    const std::string text = text_of(files_.read(place));
    Finish unnamed;
    Finish* finish = &unnamed;
    const auto texture = [&](const WordLines& line) {
        TextureMap named = mtl_texture(line, place.parent_path());
        if (!files_.locate(named.image, named.folder))
            named.image = std::string{without_comment(named.image)};
        return named.image.empty() ? std::nullopt : std::optional{named};
    };
    for (WordLines line{place.filename().string(), text, WordLines::Dialect::wavefront}; line.next();) {
        const std::string keyword = line.keyword();
        try {
            if (keyword == "newmtl")
                finish =
                    &finishes_.try_emplace(std::string{line.after(0)}, Finish{Finish::grey}).first->second;
            if (keyword == "kd") finish->colour = {mtl_colour(line), 1};
            if (keyword == "ke") finish->emitted = mtl_colour(line);
            if (keyword == "map_kd") finish->texture = texture(line);
            if (keyword == "map_ke") finish->emitted_texture = texture(line);
        } catch (const InputError& error) {
            files_.warn(std::string{error.what()} + ", so that colour is left out");
        }
    }
    for (const auto& [name, named] : finishes_) by_loose_name_.try_emplace(loose_name(name), named);
}

std::optional<Finish> MaterialLibrary::only_one() const {
    return finishes_.size() == 1 ? std::optional{finishes_.begin()->second} : std::nullopt;
}

Finish MaterialLibrary::find(std::string_view name) {
    if (const auto exact = finishes_.find(name); exact != finishes_.end()) return exact->second;
    if (const auto loose = by_loose_name_.find(loose_name(name)); loose != by_loose_name_.end())
        return loose->second;
    // Blender writes "(null)" or "None" for faces that have no material.
    if (is_whole_ && has_file_ && !name.empty() && name != "(null)" && name != "None")
        files_.warn("no MTL file has the material " + quoted_word(name) + ", so its faces are grey");
    return {Finish::grey};
}

}  // namespace tribeam
