#include "viewer/viewer.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <sstream>
#include <utility>

#include "viewer/actions.hpp"
#include "viewer/media_changes.hpp"
#include "viewer/notes.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

using namespace std::chrono_literals;

constexpr int panel_width = 460;
constexpr int slow_lines_a_picture = 2;

}  // namespace

Viewer::Viewer(HostKeyboard& keyboard, const WindowOptions& options, const Warn& print)
    : loads_fast_{!options.loads_in_real_time},
      print_{print},
      controls_{.keyboard = keyboard, .is_muted = options.is_muted} {
    controls_.tell = [this](const std::string& message) {
        print_(message_ = message);
        message_ends_ = Pacer::Clock::now() + 4s;
    };
}

void Viewer::attach(Session& session) {
    controls_.session = &session;
    controls_.question.reset();
    session.machine().listen(sound_);
    sound_.drop();
    fast_load_ = {};
    story_.clear();
    pacer_ = Pacer{};
}

bool Viewer::advance() {
    take_events();
    if (controls_.is_closed) return false;
    run();
    draw();
    return true;
}

void Viewer::before_dropping_discs(const std::function<void()>& go_on) {
    offer_to_save(controls_, {0, 1}, go_on);
}

std::optional<std::filesystem::path> Viewer::take_file_to_start() {
    return std::exchange(controls_.file_to_start, {});
}

void Viewer::take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        imgui_.take(event);
        game_controllers_.take(event);
        switch (event.type) {
        case SDL_QUIT:
            offer_to_save(controls_, controls_.session->drives_at_risk(),
                          [this] { controls_.is_closed = true; });
            break;
        case SDL_KEYDOWN:
            press(event.key.keysym.sym, (event.key.keysym.mod & KMOD_SHIFT) != 0, event.key.repeat != 0);
            break;
        case SDL_KEYUP: controls_.keyboard.release(event.key.keysym.sym); break;
        case SDL_MOUSEBUTTONDOWN: click(event.button.x, event.button.y); break;
        case SDL_DROPFILE:
            controls_.attempt([&] { take_dropped_file(controls_, event.drop.file); });
            SDL_free(event.drop.file);
            break;
        default: break;
        }
    }
    controls_.keyboard.latch(game_controllers_.joysticks());
}

void Viewer::press(std::int32_t key, bool is_shifted, bool is_repeat) {
    if (controls_.question) {
        if (!is_repeat) answer(key);
        return;
    }
    const bool is_function_key = key >= SDLK_F1 && key <= SDLK_F12;
    if (ImguiLayer::wants_keys() && !is_function_key) return;
    const Action* action = action_for(key, is_shifted);
    if (action == nullptr) {
        // The CPC repeats a held key by itself.
        if (!is_repeat) controls_.keyboard.press(key);
    } else if (!is_repeat || std::string_view{action->name}.starts_with("Step")) {
        controls_.attempt([&] { action->perform(controls_); });
    }
}

void Viewer::answer(std::int32_t key) {
    const std::vector<Question::Answer> answers = controls_.question->answers;
    const auto chosen = std::ranges::find(answers, key, &Question::Answer::key);
    if (chosen != answers.end() || key == SDLK_ESCAPE) controls_.question.reset();
    if (chosen != answers.end()) controls_.attempt(chosen->act);
}

void Viewer::click(int x, int y) {
    const Box box = picture_box();
    if (controls_.question) return;
    if (x < box.x || y < box.y || x >= box.x + box.size.width || y >= box.y + box.size.height) return;
    const Box raster = raster_shown(controls_.look);
    const std::optional<PixelStory> story =
        controls_.debugger().story_in_raster(raster.x + (x - box.x) * raster.size.width / box.size.width,
                                             raster.y + (y - box.y) * raster.size.height / box.size.height);
    story_ = story ? describe(*story) : "";
    std::istringstream lines{story_};
    for (std::string line; std::getline(lines, line);) print_(line);
}

// The user's choice, unless the window knows better.
Speed Viewer::speed() const {
    if (controls_.question || controls_.debugger().has_ended()) return Speed::paused;
    const bool is_waiting = (loads_fast_ && fast_load_.is_on()) || controls_.keyboard.is_pasting();
    return controls_.speed == Speed::real && is_waiting ? Speed::unthrottled : controls_.speed;
}

void Viewer::run() {
    const Machine& machine = controls_.machine();
    const auto next_picture = Pacer::Clock::now() + field_time;
    if (std::exchange(paced_speed_, speed()) != speed())
        pacer_ = Pacer{Pacer::Clock::now() - machine.cpu_time()};
    // Also what the steps of a paused machine have made.
    if (paced_speed_ != Speed::real) sound_.drop();
    switch (paced_speed_) {
    case Speed::real:
        run_field();
        pacer_.wait_for(machine.field_start());
        return controls_.is_muted ? sound_.drop() : sound_.play();
    case Speed::unthrottled:
        while (speed() == paced_speed_ && Pacer::Clock::now() < next_picture) {
            run_field();
            sound_.drop();
        }
        return;
    case Speed::slow:
        for (int line = 0; line < slow_lines_a_picture && speed() == paced_speed_; ++line)
            controls_.step(Debugger::Step::line);
        break;
    case Speed::paused: break;
    }
    std::this_thread::sleep_until(next_picture);
}

void Viewer::run_field() {
    controls_.step(Debugger::Step::field);
    Machine& machine = controls_.machine();
    fast_load_.note({.reads_tape = machine.tape_deck().is_playing(),
                     .reads_disc = machine.discs().is_busy(),
                     .is_silent = sound_.is_silent()});
}

Box Viewer::picture_box() const {
    const Size raster = raster_shown(controls_.look).size;
    const Size area = window_.size();
    return fitted({raster.width, 2 * raster.height},
                  {std::max(area.width - (controls_.shows_panels ? panel_width : 0), 1), area.height});
}

std::string Viewer::status() const {
    if (controls_.question) return controls_.question->text;
    const Machine& machine = controls_.machine();
    switch (speed()) {
    case Speed::paused:
        return fmt::format("paused at {}, PC &{:04X}", describe(machine.beam()), machine.cpu().pc);
    case Speed::slow: return "slow motion";
    case Speed::unthrottled:
        if (controls_.speed == Speed::unthrottled) return "unthrottled";
        return controls_.keyboard.is_pasting() ? "pasting; any key stops it" : "loading";
    default: return "F1 lists the keys";
    }
}

void Viewer::draw() {
    if (std::exchange(has_panels_, controls_.shows_panels) != controls_.shows_panels)
        widened_ = window_.widen(has_panels_ ? panel_width : -widened_);
    if (std::exchange(is_full_screen_, controls_.is_full_screen) != controls_.is_full_screen)
        window_.toggle_full_screen();
    const std::filesystem::path input = controls_.session->input().name;
    window_.set_title(fmt::format("{} - tribeam - {}", input.filename().string(), status()));

    const HostImage image = monitor_image(controls_.debugger(), controls_.look);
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
    ImGui::Begin(
        "panels", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    for (const Action& action : actions()) {
        if (*action.button == 0) continue;
        if (ImGui::Button(action.button)) controls_.attempt([&] { action.perform(controls_); });
        ImGui::SameLine();
    }
    ImGui::NewLine();
    const Machine& machine = controls_.machine();
    show_text(fmt::format("{}; {} us", describe(machine.beam()), machine.cpu_time().count()));
    ImGui::Separator();
    panels_.draw(controls_);
    ImGui::End();
}

void Viewer::draw_notes() {
    if (!story_.empty()) show_story(story_);
    if (Pacer::Clock::now() < message_ends_) show_message(message_, window_.size());
    if (controls_.question) {
        if (const auto clicked = show_question(*controls_.question, picture_box())) answer(*clicked);
    } else if (controls_.shows_help) {
        show_help(picture_box());
    }
}

}  // namespace tribeam
