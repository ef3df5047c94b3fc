#pragma once

// Section numbers in this folder are those of the glTF 2.0 specification.

#include <tiny_gltf.h>

#include <span>

#include "scene/import/model_files.hpp"

namespace tribeam {

// A primitive's indices are kept among its attributes, under this name.
inline constexpr const char* gltf_indices = "indices";

// A glTF file as tinygltf has parsed it. tinygltf checks few indices and no bounds, so this class does.
// Every function throws InputError.
class GltfDocument {
public:
    GltfDocument(tinygltf::Model parsed, ModelFiles& model_files)
        : model{std::move(parsed)}, files{model_files} {}

    // Section 3.3: objects refer to each other by their places in lists.
    template <typename List>
    auto& at(List& list, int index, std::string_view kind) const {
        if (index < 0 || index >= std::ssize(list)) throw missing(kind, index);
        return list[index];
    }

    [[nodiscard]] std::span<const std::uint8_t> buffer_bytes(int buffer, std::size_t offset,
                                                             std::size_t length) const;
    [[nodiscard]] std::span<const std::uint8_t> view_bytes(int view) const;
    // Returns the number of a new buffer view that holds the bytes.
    int add_view(Bytes bytes);

    // The components of all an accessor's elements, which must have so many each.
    const std::vector<float>& numbers(int accessor, int components);
    // Counts numbers that are about to be made. A small file can ask for any amount of them.
    void spend(double count);

    tinygltf::Model model;
    ModelFiles& files;

private:
    struct Layout;

    [[nodiscard]] InputError missing(std::string_view kind, int index) const;
    [[nodiscard]] std::vector<float> decode(int accessor, const Layout& layout) const;
    void apply_sparse(int accessor, const Layout& dense, std::vector<float>& values) const;

    std::map<int, std::vector<float>> decoded_;
    double spent_ = 0;
};

// These give a null value, or `otherwise`, for what is not there.
const tinygltf::Value& extension_of(const tinygltf::ExtensionMap& extensions, const std::string& name);
const tinygltf::Value& member_of(const tinygltf::Value& object, const std::string& name);
double number_or(const tinygltf::Value& value, double otherwise);
int index_or_none(const tinygltf::Value& value);  // -1 for none

template <typename Vector>
Vector vector_or(const tinygltf::Value& list, Vector otherwise) {
    for (int i = 0; i < Vector::length() && i < static_cast<int>(list.ArrayLen()); ++i)
        otherwise[i] = number_or(list.Get(i), otherwise[i]);
    return otherwise;
}

template <typename Vector>
Vector vector_or(const std::vector<double>& list, Vector otherwise) {
    for (int i = 0; i < Vector::length() && i < std::ssize(list); ++i) otherwise[i] = list[i];
    return otherwise;
}

}  // namespace tribeam
