// From a .gltf or .glb file to a document with its buffers.

#include <fmt/core.h>

#include <cstring>

#include "base/text.hpp"
#include "scene/import/gltf/description.hpp"
#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

struct GltfChunks {
    std::string json;
    std::span<const std::uint8_t> binary{};
};

// Section 4.4: a header, and then chunks that each have a length and a type. None for version 1.
std::optional<GltfChunks> split_glb(const ModelFiles& files) {
    constexpr const char* cut_short = "the GLB file is cut short";
    std::span<const std::uint8_t> rest = files.contents();
    const auto take = [&](std::size_t count) {
        if (count > rest.size()) throw files.fault(cut_short);
        return std::exchange(rest, rest.subspan(count)).first(count);
    };
    const auto take_word = [&] {
        std::uint32_t word = 0;
        std::memcpy(&word, take(sizeof word).data(), sizeof word);
        return word;
    };
    constexpr std::uint32_t json_chunk = 0x4e4f534a;
    constexpr std::uint32_t binary_chunk = 0x004e4942;
    constexpr std::size_t chunk_header_bytes = 8;
    take_word();
    const std::uint32_t version = take_word();
    const std::uint32_t whole_length = take_word();
    if (version == 1) {
        if (whole_length > files.contents().size()) throw files.fault(cut_short);
        return std::nullopt;
    }

    GltfChunks chunks;
    while (rest.size() >= chunk_header_bytes && chunks.binary.empty()) {
        const std::uint32_t length = take_word();
        const std::uint32_t type = take_word();
        const std::span<const std::uint8_t> bytes = take(length);
        if (type == json_chunk) chunks.json = text_of(bytes);
        if (type == binary_chunk) chunks.binary = bytes;
    }
    return chunks;
}

// Section 3.2. A file of glTF 1.0 may give no version, but it keeps its meshes by name.
bool is_first_version(const nlohmann::json& root, const ModelFiles& files) {
    if (!root.is_object()) throw files.fault("the file is JSON, but not glTF");
    const nlohmann::json given = root.value("/asset/version"_json_pointer, nlohmann::json{});
    const std::string version = given.is_string()   ? given.get<std::string>()
                                : given.is_number() ? given.dump()
                                                    : "";
    if (version.starts_with('1')) return true;
    if (version.empty() && root.contains("meshes") && root["meshes"].is_object()) return true;
    if (version.empty()) throw files.fault("the file does not say its version of glTF");
    const std::string least =
        root.value("/asset/minVersion"_json_pointer, version.starts_with('2') ? "2.0" : version);
    if (least != "2.0")
        throw files.fault("the file needs glTF " + printable(least, 20) + "; 1.0 and 2.0 are read");
    return false;
}

// Section 2.8. None if the URI names a file instead.
std::optional<Bytes> data_in(const std::string& uri, const ModelFiles& files) {
    if (!uri.starts_with("data:")) return std::nullopt;
    const std::size_t start = uri.find(";base64,");
    if (start == std::string::npos) {
        const std::string plain = percent_decoded(uri.substr(uri.find(',') + 1));
        return Bytes{plain.begin(), plain.end()};
    }
    Bytes bytes;
    std::string type;
    // tinygltf knows only a few media types.
    if (!tinygltf::DecodeDataURI(
            &bytes, type, "data:application/octet-stream" + percent_decoded(uri.substr(start)), 0, false))
        throw files.fault("a data URI is empty");
    return bytes;
}

// Section 3.6.1. tinygltf's own loader takes + for a space, and refuses a file that has bytes to spare.
tinygltf::Buffer fetch_buffer(const nlohmann::json& source, std::size_t index, const GltfChunks& chunks,
                              ModelFiles& files) {
    tinygltf::Buffer buffer;
    const std::string uri = source.value("uri", "");
    // Such a buffer only stands in for what compressed views unpack to.
    if (source.value("/extensions/EXT_meshopt_compression/fallback"_json_pointer, false)) return buffer;
    if (uri.empty() && (index > 0 || chunks.binary.empty())) return buffer;

    std::string name = fmt::format("buffer {}", index);
    if (uri.empty()) {
        buffer.data.assign(chunks.binary.begin(), chunks.binary.end());
    } else if (std::optional<Bytes> data = data_in(uri, files)) {
        buffer.data = std::move(*data);
    } else {
        name = shown_file_name(uri);
        const std::optional<std::filesystem::path> place = files.locate(uri);
        if (!place) throw files.fault("cannot find " + name + ", which holds the model's data");
        buffer.data = files.read(*place);
    }
    if (const std::size_t promised = source.value("byteLength", std::size_t{0});
        buffer.data.size() < promised)
        throw files.fault(
            fmt::format("{} is cut short: it has {} bytes of {}", name, buffer.data.size(), promised));
    return buffer;
}

tinygltf::Model parse_with_tinygltf(const nlohmann::json& root, const ModelFiles& files) {
    const std::string text = root.dump();
    tinygltf::Model model;
    std::string errors;
    std::string warnings;
    if (tinygltf::TinyGLTF{}.LoadASCIIFromString(&model, &errors, &warnings, text.data(), text.size(), "",
                                                 tinygltf::NO_REQUIRE))
        return model;
    // Its earlier lines may be about things that did no harm.
    errors.erase(errors.find_last_not_of(".\n") + 1);
    throw files.fault("not valid glTF: " + printable(errors.substr(errors.rfind('\n') + 1), 160));
}

std::optional<GltfDocument> load_chunks(const GltfChunks& chunks, ModelFiles& files) {
    nlohmann::json root = parse_gltf_json(chunks.json, files);
    if (is_first_version(root, files)) return std::nullopt;
    for (const nlohmann::json& name : list_in(root, "extensionsRequired"))
        check_gltf_extension(name, true, files);
    for (const nlohmann::json& name : list_in(root, "extensionsUsed"))
        check_gltf_extension(name, false, files);
    prepare_for_tinygltf(root, files);

    const nlohmann::json buffers = std::move(list_in(root, "buffers"));
    const nlohmann::json images = std::move(list_in(root, "images"));
    GltfDocument gltf{parse_with_tinygltf(root, files), files};
    for (const nlohmann::json& buffer : buffers) {
        gltf.model.buffers.push_back(fetch_buffer(buffer, gltf.model.buffers.size(), chunks, files));
        gltf.spend(static_cast<double>(gltf.model.buffers.back().data.size()) / sizeof(float));
    }
    // Section 3.8.3. Images stay encoded, and their files unread, until a face needs them.
    for (const nlohmann::json& source : images) {
        tinygltf::Image& image = gltf.model.images.emplace_back();
        image.bufferView = source.value("bufferView", -1);
        const std::string uri = source.value("uri", "");
        if (std::optional<Bytes> data = data_in(uri, files)) {
            image.image = std::move(*data);
        } else {
            image.uri = uri;
        }
    }
    return gltf;
}

}  // namespace

std::optional<GltfDocument> load_gltf(ModelFiles& files) {
    const Bytes& bytes = files.contents();
    const bool is_glb = bytes.size() >= 4 && std::memcmp(bytes.data(), "glTF", 4) == 0;
    const std::optional<GltfChunks> chunks = is_glb ? split_glb(files) : GltfChunks{text_of(bytes)};
    try {
        return chunks ? load_chunks(*chunks, files) : std::nullopt;
    } catch (const nlohmann::json::exception& error) {
        const std::string_view message = error.what();  // it starts with a code in brackets
        throw files.fault("not valid glTF: " + printable(message.substr(message.find("] ") + 2), 160));
    }
}

}  // namespace tribeam
