#pragma once

#include <filesystem>
#include <optional>

#include "base/text.hpp"
#include "chips/crtc_state.hpp"
#include "core/socket.hpp"

namespace tribeam {

// A rule that the core's author knows it to break.
struct Waiver {
    std::string rule;
    std::string reason;
    std::string place;  // "core.toml:12"
};

// What Verilator and GHDL are given. They run in the folder.
struct CoreSources {
    std::string name;  // for messages
    std::filesystem::path folder;
    std::vector<std::filesystem::path> files;  // absolute
    std::string top{};
    Words verilator_options{};
    Words ghdl_options{};
};

// The file that --core names. docs/cores.md has its keys.
struct CoreDescription {
    static constexpr int most_clocks_per_tick = 8;

    CoreSources sources;
    Socket socket = Socket::crtc;
    std::optional<CrtcType> crtc{};
    int clocks_per_tick = 1;
    std::vector<Waiver> waivers{};
};

// These throw InputError.
CoreDescription read_core_description(const std::filesystem::path& path);
// The absolute name of a source file, as a user has typed it.
std::filesystem::path find_source(const std::filesystem::path& folder, std::string name,
                                  const std::string& place);

bool is_vhdl(const std::filesystem::path& file);

}  // namespace tribeam
