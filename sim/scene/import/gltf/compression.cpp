// The two extensions that compress a glTF file's geometry.

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

// EXT_meshopt_compression. None if the stream is damaged. The strides are checked first, because the
// library only asserts them.
std::optional<Bytes> meshopt_decoded(GltfDocument& gltf, const tinygltf::Value& packing) {
    const auto size = [&](const char* name) -> std::size_t {
        return std::max(index_or_none(member_of(packing, name)), 0);
    };
    const std::size_t count = size("count");
    const std::size_t stride = size("byteStride");
    const std::span<const std::uint8_t> packed = gltf.buffer_bytes(
        index_or_none(member_of(packing, "buffer")), size("byteOffset"), size("byteLength"));
    gltf.spend(static_cast<double>(count * stride) / sizeof(float));
    Bytes bytes(count * stride);

    constexpr std::size_t longest_stride = 256;
    const std::string& mode = member_of(packing, "mode").Get<std::string>();
    const bool is_index_stride = stride == 2 || stride == 4;
    decltype(&meshopt_decodeVertexBuffer) decode = nullptr;
    if (mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= longest_stride)
        decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES" && is_index_stride && count % 3 == 0) decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES" && is_index_stride) decode = meshopt_decodeIndexSequence;
    if (decode == nullptr || decode(bytes.data(), count, stride, packed.data(), packed.size()) != 0)
        return std::nullopt;

    const std::string& filter = member_of(packing, "filter").Get<std::string>();
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (!filter.empty() && filter != "NONE") {
        return std::nullopt;
    }
    return bytes;
}

void unpack_meshopt(GltfDocument& gltf, tinygltf::BufferView& view) {
    const tinygltf::Value& packing = extension_of(view.extensions, "EXT_meshopt_compression");
    if (!packing.IsObject()) return;
    std::optional<Bytes> bytes = meshopt_decoded(gltf, packing);
    if (!bytes) throw gltf.files.fault("its EXT_meshopt_compression data is damaged");
    view.buffer = static_cast<int>(gltf.model.buffers.size());
    view.byteOffset = 0;
    gltf.model.buffers.emplace_back().data = std::move(*bytes);
}

// Returns the number of a new accessor for the elements, which is otherwise like the pattern.
int add_accessor(GltfDocument& gltf, tinygltf::Accessor pattern, std::size_t count, Bytes elements) {
    gltf.spend(static_cast<double>(elements.size()) / sizeof(float));
    pattern.bufferView = gltf.add_view(std::move(elements));
    pattern.byteOffset = 0;
    pattern.count = count;
    gltf.model.accessors.push_back(std::move(pattern));
    return static_cast<int>(gltf.model.accessors.size()) - 1;
}

int add_draco_indices(GltfDocument& gltf, const draco::Mesh& mesh) {
    tinygltf::Accessor pattern;
    pattern.type = TINYGLTF_TYPE_SCALAR;
    pattern.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    Bytes indices;
    for (draco::FaceIndex face{0}; face < mesh.num_faces(); ++face) {
        const auto* corners = reinterpret_cast<const std::uint8_t*>(mesh.face(face).data());
        indices.insert(indices.end(), corners, corners + 3 * sizeof(std::uint32_t));
    }
    return add_accessor(gltf, pattern, std::size_t{3} * mesh.num_faces(), std::move(indices));
}

// KHR_draco_mesh_compression.
void unpack_draco(GltfDocument& gltf, tinygltf::Primitive& primitive) {
    const tinygltf::Value& packing = extension_of(primitive.extensions, "KHR_draco_mesh_compression");
    if (!packing.IsObject() || primitive.mode < TINYGLTF_MODE_TRIANGLES) return;
    const auto damaged = [&] { return gltf.files.fault("its KHR_draco_mesh_compression data is damaged"); };
    const std::span<const std::uint8_t> packed =
        gltf.view_bytes(index_or_none(member_of(packing, "bufferView")));
    draco::DecoderBuffer stream;
    stream.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
    draco::Mesh mesh;
    if (!draco::Decoder{}.DecodeBufferToGeometry(&stream, &mesh).ok()) throw damaged();

    for (auto& [name, accessor] : primitive.attributes) {
        const int id = index_or_none(member_of(member_of(packing, "attributes"), name));
        if (id < 0) continue;
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
        const tinygltf::Accessor& pattern = gltf.at(gltf.model.accessors, accessor, "accessor");
        const int stride = pattern.ByteStride({});
        if (attribute == nullptr || attribute->byte_stride() != stride) throw damaged();
        Bytes values(std::size_t{mesh.num_points()} * stride);
        for (draco::PointIndex point{0}; point < mesh.num_points(); ++point)
            attribute->GetMappedValue(point, &values[std::size_t{point.value()} * stride]);
        accessor = add_accessor(gltf, pattern, mesh.num_points(), std::move(values));
    }
    primitive.attributes[gltf_indices] = add_draco_indices(gltf, mesh);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
}

}  // namespace

void decompress_gltf(GltfDocument& gltf) {
    for (tinygltf::BufferView& view : gltf.model.bufferViews) unpack_meshopt(gltf, view);
    for (tinygltf::Mesh& mesh : gltf.model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) unpack_draco(gltf, primitive);
    }
}

}  // namespace tribeam
