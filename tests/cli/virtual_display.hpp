#pragma once

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <cstring>

#include "process/process.hpp"
#include "viewer/geometry.hpp"

namespace tribeam::test {

// A screen that Xvfb keeps in a file. The window fills it exactly, with its panels shut or else open.
class VirtualDisplay {
public:
    static constexpr Size with_panels{1320, 800};

    explicit VirtualDisplay(Size size = {768, 544}) : size_{size} {
        REQUIRE(eventually([&] { return server_.out().ends_with('\n'); }));
    }

    [[nodiscard]] Words environment() const {
        const std::string number = server_.out();
        // D-Bus and the graphics driver, which SDL loads, leave a few blocks behind.
        return {"DISPLAY=:" + number.substr(0, number.size() - 1), "ASAN_OPTIONS=detect_leaks=0"};
    }

    [[nodiscard]] Image screen() const {
        Image image{size_.width, size_.height, std::vector<std::uint32_t>(size_.width * size_.height)};
        const std::string dump = contents_of(folder_ / "Xvfb_screen0");
        const std::size_t size = image.pixels.size() * sizeof(std::uint32_t);
        std::memcpy(image.pixels.data(), &dump.at(dump.size() - size), size);
        for (std::uint32_t& pixel : image.pixels) pixel &= 0xffffff;
        return image;
    }

    void xdotool(const Words& arguments) const {
        REQUIRE(Process{Words{"xdotool"} + arguments, folder_.path(), environment()}.wait().status == 0);
    }

    // The pauses let the window draw with the pointer in its place.
    void click(int x, int y, const char* button = "1") const {
        xdotool({"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.2", "click", button, "sleep",
                 "0.2"});
    }

    [[nodiscard]] bool title_becomes(const std::string& part) const {
        const Words command{"xdotool", "search", "--name", "tribeam", "getwindowname"};
        return eventually([&] {
            return Process{command, folder_.path(), environment()}.wait().out.find(part) != std::string::npos;
        });
    }

private:
    Size size_;
    ScratchFolder folder_;
    Process server_{
        {"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", size_.width, size_.height),
         "-fbdir", ".", "-nocursor", "-nolisten", "tcp", "-noreset"},
        folder_.path()};
};

}  // namespace tribeam::test
