#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "support/test_files.hpp"

namespace tribeam::test {

using Words = std::vector<std::string>;

inline const std::string cube = project_file("bench/cube.csv");
inline constexpr std::string_view header = "frame,x1,y1,x2,y2,x3,y3,pen\n";

struct Outcome {
    int status = 0;  // negative for a signal
    std::string out;
    std::string err;
};

// A program running in a folder, with no display, speaker or ROMs unless it is given them. Ends with the
// object.
class Process : public Child {
public:
    Process(const Words& command, const std::filesystem::path& folder, const Words& environment = {});
    ~Process();

    Outcome wait();
};

Words operator+(Words first, const Words& second);

// Runs the real program in the folder.
Outcome tribeam_in(const ScratchFolder& folder, const Words& arguments);
// And requires that it exits with 0.
Outcome succeed(const ScratchFolder& folder, const Words& arguments);

// Polls until another process has got that far. The limit is only there to end a hang.
bool eventually(const std::function<bool()>& condition);

std::string contents_of(const std::filesystem::path& path);

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;  // 0xRRGGBB

    bool operator==(const Image&) const = default;
};

Image read_png(const std::filesystem::path& path);

}  // namespace tribeam::test
