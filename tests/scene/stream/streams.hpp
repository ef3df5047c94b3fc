#pragma once

#include "scene/stream/stream_file.hpp"
#include "scene/stream/stream_scene.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {

inline const std::string tunnel = project_file("examples/tunnel.niccc");

inline std::optional<PolygonStream> st_niccc_film() {
    const auto file = shared_file("data/niccc/scene1.niccc");
    return file ? std::optional{read_stream(*file)} : std::nullopt;
}

inline StreamPolygon box_of(int pen, Point first, Point last) {
    return {pen, {first, {last.x, first.y}, last, {first.x, last.y}}};
}

}  // namespace tribeam::test
