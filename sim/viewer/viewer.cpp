#include "viewer/viewer.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <imgui.h>

#include <sstream>
#include <utility>

namespace tribeam {
namespace {

using namespace std::chrono_literals;

constexpr int panel_width = 460;
constexpr int slow_lines_a_picture = 2;
constexpr ImGuiWindowFlags fixed =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing;

void show_note(const char* name, ImVec2 place, ImVec2 pivot, const std::string& text) {
    ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
    ImGui::Begin(name, nullptr, fixed | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs);
    show_text(text);
    ImGui::End();
}

}  // namespace

Viewer::Viewer(HostKeyboard& keyboard, const Warn& print) : keyboard_{keyboard}, print_{print} {
    controls_.tell = [this](const std::string& message) {
        print_(message_ = message);
        message_ends_ = Pacer::Clock::now() + 4s;
    };
}

void Viewer::attach(Debugger& debugger, const std::string& name) {
    controls_.debugger = &debugger;
    name_ = std::filesystem::path{name}.filename().string();
    story_.clear();
    pacer_ = Pacer{};
}

bool Viewer::advance() {
    if (!take_events()) return false;
    run();
    draw();
    return true;
}

bool Viewer::take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        imgui_.take(event);
        switch (event.type) {
        case SDL_QUIT: return false;
        case SDL_KEYDOWN: press(event.key.keysym.sym, event.key.repeat != 0); break;
        case SDL_KEYUP: keyboard_.release(event.key.keysym.sym); break;
        case SDL_MOUSEBUTTONDOWN: click(event.button.x, event.button.y); break;
        case SDL_DROPFILE:
            dropped_file = event.drop.file;
            SDL_free(event.drop.file);
            break;
        default: break;
        }
    }
    keyboard_.latch();
    return true;
}

void Viewer::press(std::int32_t key, bool is_repeat) {
    const bool is_function_key = key >= SDLK_F1 && key <= SDLK_F12;
    if (ImguiLayer::wants_keys() && !is_function_key) return;
    const auto action = std::ranges::find(actions(), key, &Action::key);
    if (action == actions().end()) {
        keyboard_.press(key);
    } else if (!is_repeat || std::string_view{action->name}.starts_with("Step")) {
        perform(*action);
    }
}

void Viewer::perform(const Action& action) {
    try {
        action.perform(controls_);
    } catch (const InputError& error) {
        tell(error.what());
    }
}

void Viewer::click(int x, int y) {
    const Box box = picture_box();
    if (x < box.x || y < box.y || x >= box.x + box.size.width || y >= box.y + box.size.height) return;
    const Box raster = raster_shown(controls_.look);
    const std::optional<PixelStory> story =
        controls_.debugger->story_in_raster(raster.x + (x - box.x) * raster.size.width / box.size.width,
                                            raster.y + (y - box.y) * raster.size.height / box.size.height);
    story_ = story ? describe(*story) : "";
    std::istringstream lines{story_};
    for (std::string line; std::getline(lines, line);) print_(line);
}

void Viewer::run() {
    const Machine& machine = controls_.debugger->machine();
    const auto next_picture = Pacer::Clock::now() + field_time;
    if (std::exchange(applied_.speed, controls_.speed) != controls_.speed)
        pacer_ = Pacer{Pacer::Clock::now() - machine.cpu_time()};
    const auto goes_on = [&] {
        return controls_.speed == applied_.speed && !controls_.debugger->has_ended();
    };
    switch (controls_.speed) {
    case Speed::real:
        controls_.step(Debugger::Step::field);
        pacer_.wait_for(machine.field_start());
        return;
    case Speed::unthrottled:
        while (goes_on() && Pacer::Clock::now() < next_picture) controls_.step(Debugger::Step::field);
        break;
    case Speed::slow:
        for (int line = 0; line < slow_lines_a_picture && goes_on(); ++line)
            controls_.step(Debugger::Step::line);
        break;
    case Speed::paused: break;
    }
    std::this_thread::sleep_until(next_picture);
}

Box Viewer::picture_box() const {
    const Size raster = raster_shown(controls_.look).size;
    const Size area = window_.size();
    return fitted({raster.width, 2 * raster.height},
                  {std::max(area.width - (controls_.shows_panels ? panel_width : 0), 1), area.height});
}

std::string Viewer::status() const {
    const Machine& machine = controls_.debugger->machine();
    switch (controls_.speed) {
    case Speed::paused:
        return fmt::format("paused at {}, PC &{:04X}", describe(machine.beam()), machine.cpu().pc);
    case Speed::slow: return "slow motion";
    case Speed::unthrottled: return "unthrottled";
    default: return "F1 lists the keys";
    }
}

void Viewer::draw() {
    if (std::exchange(applied_.shows_panels, controls_.shows_panels) != controls_.shows_panels) {
        widened_ = window_.widen(controls_.shows_panels ? panel_width : -widened_);
    }
    if (std::exchange(applied_.is_full_screen, controls_.is_full_screen) != controls_.is_full_screen)
        window_.toggle_full_screen();
    window_.set_title(fmt::format("{} - tribeam - {}", name_, status()));

    const HostImage image = monitor_image(*controls_.debugger, controls_.look);
    const Box box = picture_box();
    const SDL_Rect target{box.x, box.y, box.size.width, box.size.height};
    SDL_Texture* texture = picture_.load(window_, image);
    // At any other scale, whole pixels would beat against the dithers.
    SDL_SetTextureScaleMode(
        texture, box.size.width % image.size.width == 0 ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderClear(window_.renderer());
    SDL_RenderCopy(window_.renderer(), texture, nullptr, &target);

    imgui_.begin_frame();
    if (controls_.shows_panels) draw_panels();
    draw_notes();
    imgui_.draw();
    SDL_RenderPresent(window_.renderer());
}

void Viewer::draw_panels() {
    ImGui::SetNextWindowPos(ImVec2(window_.size().width - panel_width, 0));
    ImGui::SetNextWindowSize(ImVec2(panel_width, window_.size().height));
    ImGui::Begin("panels", nullptr, fixed);
    for (const Action& action : actions()) {
        if (*action.button == 0) continue;
        if (ImGui::Button(action.button)) perform(action);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    const Machine& machine = controls_.debugger->machine();
    show_text(fmt::format("{}; {} us", describe(machine.beam()), machine.cpu_time().count()));
    ImGui::Separator();
    panels_.draw(*controls_.debugger, controls_.look);
    ImGui::End();
}

void Viewer::draw_notes() {
    constexpr float margin = 8;
    const float bottom = window_.size().height - margin;
    if (!story_.empty()) show_note("pixel", {margin, margin}, {0, 0}, story_);
    if (Pacer::Clock::now() < message_ends_) show_note("message", {margin, bottom}, {0, 1}, message_);
    if (!controls_.shows_help) return;
    std::string help;
    for (const Action& action : actions())
        help += fmt::format("{:<10}{}\n", SDL_GetKeyName(action.key), action.name);
    help +=
        "\nClick a pixel to see what wrote it.\nDrop a file here to run it.\nEvery other key is the CPC's.";
    const Box box = picture_box();
    show_note("help", ImVec2(box.x + box.size.width / 2.0F, box.y + box.size.height / 2.0F), {0.5F, 0.5F},
              help);
}

}  // namespace tribeam
