#include "scene/compiler/compile.hpp"

#include <fmt/format.h>

#include "base/input_error.hpp"
#include "scene/compiler/compile_flight.hpp"
#include "scene/compiler/compile_turning.hpp"

namespace tribeam {
namespace {

std::optional<std::string> camera_remark(const Model& model, const View& view) {
    if (model.cameras.empty()) return std::nullopt;
    const bool has_one = model.cameras.size() == 1;
    if (!view.camera) {
        return fmt::format(
            fmt::runtime(has_one ? "its camera {} is not used; --camera films through it"
                                 : "its cameras {} are not used; --camera NAME films through one"),
            camera_names(model));
    }
    if (has_one || !view.camera->empty()) return std::nullopt;
    return fmt::format("it is filmed through the first of its cameras {}; --camera NAME takes another",
                       camera_names(model));
}

std::optional<std::string> overridden_remark(const View& view) {
    const View usual;
    std::vector<std::string_view> names;
    if (view.tilt != usual.tilt) names.emplace_back("--tilt");
    if (view.yaw != usual.yaw) names.emplace_back("--yaw");
    if (view.spin != usual.spin) names.emplace_back("--spin");
    if (view.perspective) names.emplace_back("--perspective");
    if (!view.camera || names.empty()) return std::nullopt;
    return fmt::format("--camera sets the view, so {} {} ignored", fmt::join(names, " and "),
                       names.size() == 1 ? "is" : "are");
}

}  // namespace

Compiled compile(const Model& model, const CompileOptions& options) {
    if (options.steps && (*options.steps < 1 || *options.steps > max_steps)) {
        throw InputError{"--steps", fmt::format("{} is outside 1 to {}", *options.steps, max_steps)};
    }
    const View& view = options.view;
    if (view.light == std::array<double, 3>{}) throw InputError{"--light", "0,0,0 is in no direction"};

    Compiled compiled = view.camera ? compile_flight(model, options) : compile_turning(model, options);
    for (const std::optional<std::string>& remark : {camera_remark(model, view), overridden_remark(view)}) {
        if (remark) compiled.remarks.push_back(*remark);
    }
    if (compiled.scene.triangles() == 0) compiled.remarks.emplace_back("nothing of it comes into view");
    return compiled;
}

}  // namespace tribeam
