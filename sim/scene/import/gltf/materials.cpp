// The materials and textures of a glTF file.

#include <cmath>

#include "scene/import/gltf/steps.hpp"

namespace tribeam {
namespace {

// Section 3.8.4.3.
TextureMap::Wrap gltf_wrap(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return TextureMap::Wrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureMap::Wrap::mirror
                                                         : TextureMap::Wrap::repeat;
}

// KHR_texture_transform: scaled, then turned, then offset. The turn is anticlockwise, with v running down.
glm::mat3x2 texture_placement(const tinygltf::Value& transform) {
    const double angle = number_or(member_of(transform, "rotation"), 0);
    const glm::vec2 scale = vector_or(member_of(transform, "scale"), glm::vec2{1});
    return {glm::vec2{std::cos(angle), -std::sin(angle)} * scale.x,
            glm::vec2{std::sin(angle), std::cos(angle)} * scale.y,
            vector_or(member_of(transform, "offset"), glm::vec2{0})};
}

// Section 3.8.3. An image inside the file is added to the model's own.
std::string image_name(const GltfDocument& gltf, int index, ModelContents& contents) {
    const tinygltf::Image& image = gltf.at(gltf.model.images, index, "image");
    if (!image.uri.empty()) return image.uri;
    std::string name = "image " + std::to_string(index);
    const std::span<const std::uint8_t> bytes =
        image.bufferView < 0 ? image.image : gltf.view_bytes(image.bufferView);
    contents.images.try_emplace(name, bytes.begin(), bytes.end());
    return name;
}

struct TextureUse {
    std::optional<TextureMap> texture{};
    int uv_set = 0;
};

// Section 3.8.2.
TextureUse use_of(const GltfDocument& gltf, const tinygltf::TextureInfo& info, ModelContents& contents) {
    if (info.index < 0) return {};
    const tinygltf::Texture& source = gltf.at(gltf.model.textures, info.index, "texture");
    const int webp = index_or_none(member_of(extension_of(source.extensions, "EXT_texture_webp"), "source"));
    if (source.source < 0 && webp < 0) return {};

    const tinygltf::Value& transform = extension_of(info.extensions, "KHR_texture_transform");
    TextureMap texture{.image = image_name(gltf, source.source < 0 ? webp : source.source, contents),
                       .placement = texture_placement(transform),
                       .v_runs_down = true};
    if (source.sampler >= 0) {
        const tinygltf::Sampler& sampler = gltf.at(gltf.model.samplers, source.sampler, "sampler");
        texture.wrap_u = gltf_wrap(sampler.wrapS);
        texture.wrap_v = gltf_wrap(sampler.wrapT);
    }
    const int other_set = index_or_none(member_of(transform, "texCoord"));
    return {texture, other_set < 0 ? info.texCoord : other_set};
}

tinygltf::TextureInfo texture_info(const tinygltf::Value& value) {
    tinygltf::TextureInfo info;
    info.index = index_or_none(member_of(value, "index"));
    info.texCoord = std::max(index_or_none(member_of(value, "texCoord")), 0);
    info.extensions = member_of(value, "extensions").Get<tinygltf::Value::Object>();
    return info;
}

// Section 3.9.2, or KHR_materials_pbrSpecularGlossiness in its place.
std::pair<glm::vec4, tinygltf::TextureInfo> base_colour(const tinygltf::Material& material) {
    const tinygltf::Value& glossy = extension_of(material.extensions, "KHR_materials_pbrSpecularGlossiness");
    if (!glossy.IsObject()) {
        const tinygltf::PbrMetallicRoughness& usual = material.pbrMetallicRoughness;
        return {vector_or(usual.baseColorFactor, glm::vec4{1}), usual.baseColorTexture};
    }
    const glm::vec4 diffuse = vector_or(member_of(glossy, "diffuseFactor"), glm::vec4{1});
    if (glm::vec3{diffuse} != glm::vec3{0})
        return {diffuse, texture_info(member_of(glossy, "diffuseTexture"))};
    // A metal's colour is all in its reflection.
    return {{vector_or(member_of(glossy, "specularFactor"), glm::vec3{1}), diffuse.a}, {}};
}

}  // namespace

GltfFinish add_gltf_finish(GltfDocument& gltf, int material, ModelContents& contents) {
    const std::size_t number = contents.finishes.size();
    Finish& finish = contents.finishes.emplace_back();
    if (material < 0) return {number};  // section 3.9.6
    const tinygltf::Material& source = gltf.at(gltf.model.materials, material, "material");

    const auto [colour, colour_texture] = base_colour(source);
    const TextureUse base = use_of(gltf, colour_texture, contents);
    finish.colour = colour;
    finish.texture = base.texture;
    finish.is_unlit = source.extensions.contains("KHR_materials_unlit");

    // Section 3.9.3.
    const TextureUse emitted = use_of(gltf, source.emissiveTexture, contents);
    const tinygltf::Value& strength = extension_of(source.extensions, "KHR_materials_emissive_strength");
    finish.emitted = vector_or(source.emissiveFactor, glm::dvec3{0}) *
                     number_or(member_of(strength, "emissiveStrength"), 1);
    finish.emitted_texture = emitted.texture;

    // Section 3.9.4.
    if (source.alphaMode == "MASK") finish.alpha = Finish::Alpha::mask;
    if (source.alphaMode == "BLEND") finish.alpha = Finish::Alpha::blend;
    finish.alpha_cutoff = source.alphaCutoff;
    return {number, base.uv_set, emitted.uv_set};
}

}  // namespace tribeam
