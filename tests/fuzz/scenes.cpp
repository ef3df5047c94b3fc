// Triangle lists, listings, TriangulArt's XML, polygon streams, profiles, and the simple formats of models.

#include "fuzz/fuzz.hpp"
#include "scene/import/figure.hpp"
#include "scene/import/read_mesh.hpp"
#include "scene/lists/listing.hpp"
#include "scene/lists/triangle_list.hpp"
#include "scene/lists/triangulart.hpp"
#include "scene/player/player.hpp"
#include "scene/stream/stream_file.hpp"
#include "scene/stream/stream_scene.hpp"

void tribeam::test::fuzz(const Bytes& input) {
    attempt([&] { fits_player(parse_triangle_list("a.csv", input), {}); });
    attempt([&] { write_listing(parse_listing("a.asm", input, quietly)); });
    attempt([&] { write_triangle_list(parse_triangulart("a.xml", input, quietly)); });
    attempt([&] { stream_scene("a.niccc", parse_stream("a.niccc", input)); });
    for (const char* name : {"a.obj", "a.off", "a.ply", "a.raw", "a.stl"}) {
        ModelFiles files{name, input};
        attempt([&] { read_figure(files, std::nullopt); });
    }
    attempt([&] {
        const std::filesystem::path file = as_file("a.csv", input);
        if (is_profile_file(file)) read_model(file, {.meridians = 3}, quietly);
    });
}
