#include "scene/import/model_files.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

// assimp's OBJ reader passes over indented lines without a word, which renumbers the vertices.
Bytes unindented(const Bytes& text) {
    Bytes kept;
    bool in_indent = true;
    std::uint8_t last_mark = 0;
    for (const std::uint8_t c : text) {
        const bool is_blank = c == ' ' || c == '\t';
        if (in_indent && is_blank) continue;
        const bool ends_line = c == '\n' || c == '\r';
        in_indent = ends_line && last_mark != '\\';
        if (!ends_line && !is_blank) last_mark = c;
        kept.push_back(c);
    }
    return kept;
}

}  // namespace

ModelFiles::ModelFiles(const fs::path& name, Bytes contents) : model_{name} {
    add(name, std::move(contents));
}

bool ModelFiles::Exists(const char* name) const {
    std::error_code ignored;
    return files_.contains(name) || fs::is_regular_file(name, ignored);
}

Assimp::IOStream* ModelFiles::Open(const char* name, const char* /*mode*/) {
    const Bytes* bytes = load(name);
    return bytes == nullptr ? nullptr : new Assimp::MemoryIOStream{bytes->data(), bytes->size()};
}

const Bytes* ModelFiles::find(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return load(model_.parent_path() / name);
}

const Bytes* ModelFiles::load(const fs::path& name) {
    // A model made on another machine has that machine's folders and letter case in its names.
    const std::optional<fs::path> place =
        Exists(name.c_str()) ? std::optional{name} : find_in_any_case(model_.parent_path() / name.filename());
    if (!place || !Exists(place->c_str())) {
        // For a missing MTL file, assimp goes on to try one with the model's own name.
        const bool is_second_try = !missing_.empty() && name == fs::path{model_}.replace_extension(".mtl");
        if (!is_second_try) missing_.insert(name.filename().string());
        return nullptr;
    }
    missing_.erase(name.filename().string());
    return files_.contains(*place) ? &files_.at(*place) : &add(*place, read_file(*place, max_mesh_bytes));
}

std::vector<fs::path> ModelFiles::found() const {
    std::vector<fs::path> names;
    names.reserve(files_.size());
    for (const auto& [name, bytes] : files_) names.push_back(name);
    return names;
}

const Bytes& ModelFiles::add(const fs::path& name, Bytes bytes) {
    const std::string extension = lower_case_extension(name);
    // assimp would take a byte order mark for part of the first word.
    if (extension != ".bin") {
        const std::string text = text_of(bytes);
        bytes.assign(text.begin(), text.end());
    }
    if (extension == ".obj" || extension == ".mtl") bytes = unindented(bytes);
    // assimp would wait for that line for ever.
    if (extension == ".ply" && text_of(bytes).find("end_header") == std::string_view::npos) {
        throw InputError{name.string(), "the PLY header has no end_header line"};
    }
    return files_[name] = std::move(bytes);
}

}  // namespace tribeam
