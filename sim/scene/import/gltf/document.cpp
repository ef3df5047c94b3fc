#include "scene/import/gltf/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <limits>

namespace tribeam {
namespace {

constexpr double most_gltf_numbers = 100e6;

// Section 3.11 gives the rule for normalized integers.
template <typename Stored>
float component_at(const std::uint8_t* bytes, bool is_normalized) {
    Stored value{};
    std::memcpy(&value, bytes, sizeof value);
    if (!is_normalized || std::is_floating_point_v<Stored>) return static_cast<float>(value);
    return std::max(static_cast<float>(value) / static_cast<float>(std::numeric_limits<Stored>::max()),
                    -1.0F);
}

using ComponentReader = float (*)(const std::uint8_t*, bool);

// Section 3.6.2.2. Null for a type that glTF does not have.
ComponentReader component_reader(int type) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return component_at<std::int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return component_at<std::uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT: return component_at<std::int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return component_at<std::uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return component_at<std::uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return component_at<float>;
    default: return nullptr;
    }
}

}  // namespace

// Where some elements lie in a buffer view.
struct GltfDocument::Layout {
    int view = -1;
    std::size_t offset = 0;
    std::size_t elements = 0;
    int components = 1;
    int component_type = 0;
    bool is_normalized = false;
};

InputError GltfDocument::missing(std::string_view kind, int index) const {
    return files.fault(fmt::format("the file refers to {} {}, which it does not have", kind, index));
}

// Section 3.6.1.
std::span<const std::uint8_t> GltfDocument::buffer_bytes(int buffer, std::size_t offset,
                                                         std::size_t length) const {
    const Bytes& bytes = at(model.buffers, buffer, "buffer").data;
    if (bytes.empty() && length > 0) throw files.fault(fmt::format("buffer {} has no data", buffer));
    if (offset > bytes.size() || length > bytes.size() - offset)
        throw files.fault(fmt::format("a buffer view runs past the end of buffer {}", buffer));
    return std::span{bytes}.subspan(offset, length);
}

std::span<const std::uint8_t> GltfDocument::view_bytes(int view) const {
    const tinygltf::BufferView& source = at(model.bufferViews, view, "buffer view");
    return buffer_bytes(source.buffer, source.byteOffset, source.byteLength);
}

int GltfDocument::add_view(Bytes bytes) {
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = static_cast<int>(model.buffers.size());
    view.byteLength = bytes.size();
    model.buffers.emplace_back().data = std::move(bytes);
    return static_cast<int>(model.bufferViews.size()) - 1;
}

void GltfDocument::spend(double count) {
    spent_ += count;
    if (spent_ > most_gltf_numbers)
        throw files.fault(
            fmt::format("the model unpacks to more than the limit of {:.0f} numbers", most_gltf_numbers));
}

// Section 3.6.2. Any type of component is taken anywhere, which is all that KHR_mesh_quantization asks.
const std::vector<float>& GltfDocument::numbers(int accessor, int components) {
    const tinygltf::Accessor& source = at(model.accessors, accessor, "accessor");
    if (const int has = tinygltf::GetNumComponentsInType(source.type); has != components) {
        throw files.fault(fmt::format("accessor {} has {} numbers to an element, where {} are needed",
                                      accessor, has, components));
    }
    if (const auto known = decoded_.find(accessor); known != decoded_.end()) return known->second;

    spend(static_cast<double>(source.count) * components);
    const Layout layout{source.bufferView, source.byteOffset,    source.count,
                        components,        source.componentType, source.normalized};
    // Without a buffer view, an accessor is all zeros.
    std::vector<float> values =
        layout.view < 0 ? std::vector<float>(source.count * components) : decode(accessor, layout);
    if (source.sparse.isSparse) apply_sparse(accessor, layout, values);
    return decoded_[accessor] = std::move(values);
}

// Section 3.6.2.4.
std::vector<float> GltfDocument::decode(int accessor, const Layout& layout) const {
    const ComponentReader read = component_reader(layout.component_type);
    if (read == nullptr) throw files.fault(fmt::format("accessor {} has an unknown componentType", accessor));
    const std::span<const std::uint8_t> bytes = view_bytes(layout.view);
    const std::size_t component_bytes = tinygltf::GetComponentSizeInBytes(layout.component_type);
    const std::size_t element_bytes = component_bytes * layout.components;
    const std::size_t own_stride = model.bufferViews[layout.view].byteStride;
    const std::size_t stride = own_stride == 0 ? element_bytes : own_stride;
    if (layout.elements == 0) return {};
    if (layout.offset > bytes.size() ||
        (layout.elements - 1) * stride + element_bytes > bytes.size() - layout.offset)
        throw files.fault(
            fmt::format("accessor {} runs past the end of buffer view {}", accessor, layout.view));

    std::vector<float> values;
    values.reserve(layout.elements * layout.components);
    for (std::size_t element = 0; element < layout.elements; ++element) {
        const std::uint8_t* start = &bytes[layout.offset + element * stride];
        for (int i = 0; i < layout.components; ++i)
            values.push_back(read(start + i * component_bytes, layout.is_normalized));
    }
    return values;
}

// Section 3.6.2.3: some elements are replaced.
void GltfDocument::apply_sparse(int accessor, const Layout& dense, std::vector<float>& values) const {
    const auto& sparse = model.accessors[accessor].sparse;
    const auto out_of_range = [&] {
        return files.fault(
            fmt::format("sparse accessor {} replaces an element that it does not have", accessor));
    };
    Layout changes = dense;
    changes.view = sparse.values.bufferView;
    changes.offset = sparse.values.byteOffset;
    changes.elements = sparse.count;
    if (changes.elements > dense.elements) throw out_of_range();
    const std::vector<float> replacements = decode(accessor, changes);
    const Layout places{sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                        changes.elements, 1, sparse.indices.componentType};
    for (std::size_t i = 0; const float place : decode(accessor, places)) {
        if (!(place >= 0 && place < static_cast<double>(dense.elements))) throw out_of_range();
        std::copy_n(&replacements[i++ * dense.components], dense.components,
                    &values[static_cast<std::size_t>(place) * dense.components]);
    }
}

const tinygltf::Value& extension_of(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    static const tinygltf::Value nothing;
    const auto found = extensions.find(name);
    return found == extensions.end() ? nothing : found->second;
}

const tinygltf::Value& member_of(const tinygltf::Value& object, const std::string& name) {
    return extension_of(object.Get<tinygltf::Value::Object>(), name);
}

double number_or(const tinygltf::Value& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

int index_or_none(const tinygltf::Value& value) {
    return value.IsInt() ? value.GetNumberAsInt() : -1;
}

}  // namespace tribeam
