#include "viewer/layout.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"

namespace tribeam {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Layout, width, height, shows_panels, side_width, under_height,
                                                lower_height, tabs, shows_rtl_names)

namespace {

constexpr std::size_t largest_layout_file = 1 << 16;
constexpr int longest_length = 1 << 14;

// It leaves the other part a quarter.
int share_of(int whole, int wanted) {
    constexpr int least = 32;
    return std::min(std::max(wanted, least), whole * 3 / 4);
}

}  // namespace

Areas::Areas(const Layout& layout, Size window) {
    const int side = share_of(window.width, layout.side_width);
    const int lower = share_of(window.height, layout.lower_height);
    const int under = share_of(window.height, layout.under_height);
    picture = {window.width - side, window.height - under};
    panes[Layout::upper] = {picture.width, 0, {side, window.height - lower}};
    panes[Layout::lower] = {picture.width, window.height - lower, {side, lower}};
    panes[Layout::under] = {0, picture.height, {picture.width, under}};
}

std::filesystem::path layout_file() {
    return users_folder("XDG_STATE_HOME", ".local/state") / "tribeam/layout.json";
}

Layout read_layout(const std::filesystem::path& file, const Warn& warn) {
    std::error_code ignored;
    if (!exists(file, ignored)) return {};
    try {
        auto layout = nlohmann::json::parse(read_file(file, largest_layout_file)).get<Layout>();
        for (int* length :
             {&layout.width, &layout.height, &layout.side_width, &layout.under_height, &layout.lower_height})
            *length = std::clamp(*length, 1, longest_length);
        return layout;
    } catch (const nlohmann::json::exception&) {
        warn(file.string() + ": it holds no layout, so the window has the usual one");
    } catch (const InputError& error) {
        warn(error.what());
    }
    return {};
}

void write_layout(const std::filesystem::path& file, const Layout& layout, const Warn& warn) {
    try {
        make_folder(file.parent_path());
        write_file(file, nlohmann::json(layout).dump(2) + '\n');
    } catch (const InputError& error) {
        warn(std::string{"the window's layout is not kept: "} + error.what());
    }
}

}  // namespace tribeam
