#pragma once

#include "scene/models.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {

inline const glm::dvec3 pure_red{1, 0, 0};
inline const glm::dvec3 pure_green{0, 1, 0};
inline const glm::dvec3 pure_blue{0, 0, 1};

// A picture of two pixels, with red on the left.
inline constexpr std::string_view red_then_blue{"P6 2 1 255\n\xff\0\0\0\0\xff", 17};

inline std::string model_refusal(const std::string& name, std::string_view text) {
    return refusal([](const auto& file) { read_model(file, {}, no_warning); },
                   ScratchFolder{}.write(name, text));
}

inline std::string warnings_of(const std::string& name, std::string_view text) {
    Warnings warnings;
    parse_mesh(name, Bytes(text.begin(), text.end()), std::nullopt, warnings.warn);
    return warnings.text;
}

inline std::filesystem::path sample_model(const std::string& name) {
    return project_file("tests/scene/import/files/" + name);
}

inline Model read_sample(const std::string& name) {
    return read_model(sample_model(name), {}, no_warning);
}

}  // namespace tribeam::test
