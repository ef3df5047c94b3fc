#include "scene/lists/read_list.hpp"

#include "scene/lists/csv_table.hpp"
#include "scene/lists/listing.hpp"
#include "scene/lists/triangle_list.hpp"
#include "scene/lists/triangulart.hpp"

namespace tribeam {
namespace {

// TriangulArt takes about 250 bytes a triangle.
constexpr std::size_t max_xml_bytes = 64 << 20;

}  // namespace

bool is_list_file(const std::filesystem::path& path) {
    const std::string extension = lower_case_extension(path);
    return CsvTable::has_extension(path) || extension == ".xml" || extension == ".asm";
}

Scene read_list(const std::filesystem::path& path, const Warn& warn, const ScreenRequest& request) {
    const std::string name = path.string();
    const std::string extension = lower_case_extension(path);
    const Bytes file = read_file(path, extension == ".xml" ? max_xml_bytes : CsvTable::max_file_bytes);
    Scene scene = extension == ".xml"   ? parse_triangulart(name, file, warn, request)
                  : extension == ".asm" ? parse_listing(name, file, warn, request)
                                        : parse_triangle_list(name, file, request);
    scene.files = {path};
    return scene;
}

}  // namespace tribeam
