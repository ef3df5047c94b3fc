#include "viewer/viewer.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <sstream>
#include <utility>

#include "viewer/actions.hpp"
#include "viewer/media_changes.hpp"
#include "viewer/notes.hpp"
#include "viewer/panels/picture_panel.hpp"
#include "viewer/prompts.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

using namespace std::chrono_literals;

constexpr int slow_lines_a_picture = 2;

}  // namespace

Viewer::Viewer(HostKeyboard& keyboard, const WindowOptions& options, const Warn& print)
    : stored_layout_{read_layout(layout_file(), print)},
      loads_fast_{!options.loads_in_real_time},
      print_{print},
      controls_{.keyboard = keyboard, .layout = stored_layout_, .is_muted = options.is_muted} {
    controls_.tell = [this](const std::string& message) {
        print_(message_ = message);
        message_ends_ = Pacer::Clock::now() + 4s;
    };
}

Viewer::~Viewer() {
    if (controls_.layout != stored_layout_) write_layout(layout_file(), controls_.layout, print_);
}

void Viewer::attach(Session& session) {
    controls_.session = &session;
    controls_.question.reset();
    controls_.prompt.reset();
    controls_.selection.reset();
    controls_.enquiry.reset();
    controls_.counter_zero = {};
    // The user's own lines say more than a disassembly.
    std::string& upper_tab = controls_.layout.tabs[Layout::upper];
    if (upper_tab == "Code" || upper_tab == "Source")
        upper_tab = session.symbols().source().empty() ? "Code" : "Source";
    // A program that has not run has no picture to pause on.
    if (controls_.speed == Speed::paused) controls_.speed = Speed::real;
    session.machine().listen(sound_);
    sound_.drop();
    fast_load_ = {};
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
    if ((ImguiLayer::wants_keys() || controls_.prompt) && !is_function_key) return;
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

Size Viewer::picture_area() const {
    return controls_.layout.shows_panels ? Areas{controls_.layout, window_.size()}.picture : window_.size();
}

Box Viewer::picture_box() const {
    const Size raster = raster_shown(controls_.look).size;
    return fitted({raster.width, 2 * raster.height}, picture_area());
}

std::string Viewer::status() const {
    if (controls_.question) return controls_.question->text;
    if (controls_.debugger().has_goal()) return "on the way; F5 pauses";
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

void Viewer::fit_window() {
    Layout& layout = controls_.layout;
    if (std::exchange(has_panels_, layout.shows_panels) != layout.shows_panels) {
        const Size change =
            window_.grow(has_panels_ ? layout.room_for_panels() : Size{-grown_.width, -grown_.height});
        grown_ = has_panels_ ? change : Size{};
    }
    if (std::exchange(is_full_screen_, controls_.is_full_screen) != controls_.is_full_screen)
        window_.toggle_full_screen();
    if (is_full_screen_ || window_.fills_display()) return;
    layout.width = window_.size().width - grown_.width;
    layout.height = window_.size().height - grown_.height;
}

void Viewer::draw() {
    fit_window();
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
    if (controls_.layout.shows_panels) panes_.draw(controls_);
    follow_pointer();
    mark_enquiry();
    draw_notes();
    prompt_box_.draw(controls_);
    imgui_.draw();
    SDL_RenderPresent(window_.renderer());
}

void Viewer::follow_pointer() {
    const ImGuiIO& io = ImGui::GetIO();
    if (controls_.question || controls_.prompt || io.WantCaptureMouse || !ImGui::IsMousePosValid()) return;
    const Box box = picture_box();
    const auto x = static_cast<int>(io.MousePos.x);
    const auto y = static_cast<int>(io.MousePos.y);
    if (!box.holds(x, y)) return;
    const Box raster = raster_shown(controls_.look);
    const int raster_x = raster.x + (x - box.x) * raster.size.width / box.size.width;
    const int line = raster.y + (y - box.y) * raster.size.height / box.size.height;
    const int us = raster_x / ticks_per_character;
    if (controls_.layout.shows_panels) ImGui::SetTooltip("line %d, us %d", line, us);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) controls_.prompt = beam_prompt(controls_, line, us);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;

    enquire(controls_, raster_x, line);
    if (!controls_.enquiry) return;
    if (controls_.layout.shows_panels) Panes::bring_forward(controls_.layout, "Picture", Layout::under);
    std::istringstream lines{controls_.enquiry->story};
    for (std::string text; std::getline(lines, text);) print_(text);
}

// A black ring and a white one, so that it shows on any colour.
void Viewer::mark_enquiry() const {
    if (!controls_.enquiry) return;
    const Box box = picture_box();
    const Box raster = raster_shown(controls_.look);
    const ImVec2 centre{
        box.x + (controls_.enquiry->raster_x - raster.x + 0.5F) * box.size.width / raster.size.width,
        box.y + (controls_.enquiry->line - raster.y + 0.5F) * box.size.height / raster.size.height};
    ImGui::GetBackgroundDrawList()->AddCircle(centre, 6, IM_COL32_BLACK);
    ImGui::GetBackgroundDrawList()->AddCircle(centre, 7, IM_COL32_WHITE);
}

void Viewer::draw_notes() {
    if (controls_.enquiry && !controls_.layout.shows_panels) show_story(controls_);
    if (Pacer::Clock::now() < message_ends_) show_message(message_, picture_area());
    if (controls_.question) {
        if (const auto clicked = show_question(*controls_.question, picture_box())) answer(*clicked);
    } else if (controls_.shows_help) {
        show_help(picture_box());
    }
}

}  // namespace tribeam
