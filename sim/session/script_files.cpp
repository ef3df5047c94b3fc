#include "session/script_files.hpp"

#include <fmt/core.h>

#include "media/png.hpp"
#include "media/snapshot.hpp"

namespace tribeam {
namespace {

// This field as far as the beam has come, and from there the last one.
Picture picture_on_tube(const Monitor& monitor) {
    Picture picture = monitor.picture();
    const int beam = monitor.state().line * Monitor::raster_width + monitor.state().x;
    for (int y = 0; y < Picture::height; ++y) {
        const int left = (Monitor::window_top + y) * Monitor::raster_width + Monitor::window_left;
        std::copy_n(monitor.scanning_raster().begin() + left, std::clamp(beam - left, 0, Picture::width),
                    picture.pixels.begin() + y * Picture::width);
    }
    return picture;
}

}  // namespace

void prepare_script_output(const std::filesystem::path& file, const RunOptions& options, const Input& input) {
    std::vector<std::filesystem::path> inputs = input.files;
    inputs.insert(inputs.end(), options.debug.symbol_files.begin(), options.debug.symbol_files.end());
    // The folders come first, since a name may lead through one and back to an input.
    if (file.has_parent_path()) make_folder(file.parent_path());
    check_spares(file, inputs);
    for (const auto& other :
         {options.outputs.screenshot, options.outputs.save, options.outputs.report, options.debug.profile}) {
        if (other && same_file(file, *other)) throw InputError{file.string(), "two outputs have this name"};
    }
}

void ScriptFiles::take_screenshot(const std::filesystem::path& file) {
    // The video lags until it is asked.
    static_cast<void>(machine_.moment());
    screenshots_[file] = picture_on_tube(machine_.monitor());
}

void ScriptFiles::take_snapshot(const std::filesystem::path& file) {
    snapshots_[file] = machine_.state();
}

void ScriptFiles::take_ssm_screenshot(std::uint16_t code) {
    const int crtc = static_cast<int>(machine_.video().crtc.type);
    take_screenshot(naming_.screenshot_folder / fmt::format("TRIBEAM_{}_{:04X}.png", crtc, code));
}

void ScriptFiles::write() {
    const auto version = static_cast<SnapshotVersion>(naming_.snapshot_version);
    for (const auto& [file, picture] : std::exchange(screenshots_, {})) write_one(file, encode_png(picture));
    for (const auto& [file, state] : std::exchange(snapshots_, {}))
        write_one(file, encode_snapshot(state, version, input_.snapshot_roms));
}

void ScriptFiles::write_one(const std::filesystem::path& file, const Bytes& bytes) {
    prepare_script_output(file, options_, input_);
    write_file(file, bytes);
    written_.insert(file);
}

}  // namespace tribeam
