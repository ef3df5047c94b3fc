#include "scene/music/read_tune.hpp"

#include "base/files.hpp"
#include "scene/music/convert.hpp"
#include "scene/music/lha.hpp"
#include "scene/music/ym_file.hpp"

namespace tribeam {

Tune read_tune(const std::filesystem::path& path, const Warn& warn) {
    constexpr std::size_t limit_bytes = 8 << 20;
    Bytes bytes = read_file(path, limit_bytes);
    if (is_lha(bytes)) bytes = unpack_lha(path.string(), bytes, limit_bytes);
    const YmFile file = decode_ym(path.string(), bytes, warn);
    return convert_for_cpc(file.tune, file.timing);
}

}  // namespace tribeam
