#pragma once

#include <catch2/catch.hpp>

#include "base/colours.hpp"
#include "firmware/random_triangles.hpp"
#include "firmware/reference_fill.hpp"
#include "session/scene_input.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {

// A show on the whole machine, with what it has shown and when its tune has stepped.
class Screening final : public Observer {
public:
    struct Shown {
        Page page{};
        std::int64_t field = 0;
        Inks inks;
    };

    explicit Screening(Input input, Engine engine = Engine::model)
        : input_{std::move(input)},
          machine{input_.machine, {.engine = engine}},
          recorder{machine, input_.symbols} {
        machine.observe(*this);
        if (input_.has_music) machine.probe(music_step_ = input_.symbols.at("music_step"));
    }
    Screening(const Scene& scene, const PlayerOptions& options, CrtcType crtc = CrtcType::um6845r)
        : Screening{play(show_of(scene, options), crtc)} {}

    void run_field() {
        machine.run_field();
        REQUIRE_FALSE(machine.mismatch());
        if (!machine.monitor().field_was_locked()) ++unlocked_fields;
        if (recorder.frames().size() > shown.size()) {
            Shown& frame =
                shown.emplace_back(Shown{{}, recorder.frames().back().shown_at_field, inks_in_field_});
            std::ranges::copy(recorder.page(), frame.page.begin());
        }
    }

    void run_to_frame(std::size_t count) {
        constexpr int patience = 3000;
        for (const std::int64_t start = machine.fields(); shown.size() < count; run_field())
            REQUIRE(machine.fields() - start < patience);
    }

    // How long each frame but the last has stayed up.
    [[nodiscard]] std::vector<std::int64_t> stays() const {
        std::vector<std::int64_t> fields;
        for (std::size_t i = 1; i < shown.size(); ++i) fields.push_back(shown[i].field - shown[i - 1].field);
        return fields;
    }

    // Of pens 0 to 15 in the last field, as the firmware numbers them.
    [[nodiscard]] const Inks& inks() const { return inks_in_field_; }

    // How much later in its field the tune's latest step has come than its earliest. A step that is lost or
    // comes twice makes that a whole field.
    [[nodiscard]] Microseconds latest_step() const {
        REQUIRE(std::ssize(steps) >= machine.fields() - 2);
        std::vector<Microseconds> places;
        // The first is stepped wherever in VSYNC the player starts.
        for (std::int64_t i = 1; i < std::ssize(steps); ++i) places.push_back(steps[i] - i * field_time);
        return std::ranges::max(places) - std::ranges::min(places);
    }

private:
    void on_probe(std::uint16_t address, Microseconds time) override {
        if (address == music_step_) steps.push_back(time);
    }
    void on_crtc_frame(const Beam& /*beam*/, int /*start_address*/, PageView /*page*/) override {
        inks_in_field_.clear();
        const GateArrayState gate_array = machine.video().gate_array;
        for (int pen = 0; pen < 16; ++pen)
            inks_in_field_.push_back(firmware_colour_of.at(gate_array.inks[pen]));
    }

    Input input_;
    std::uint16_t music_step_ = 0;
    Inks inks_in_field_;

public:
    Machine machine;
    FrameRecorder recorder;
    std::vector<Shown> shown;
    std::vector<Microseconds> steps;
    int unlocked_fields = 0;
};

inline Scene random_scene(unsigned seed, const Screen& screen, int frames, int triangles,
                          bool leave_it = false) {
    RandomTriangles random{seed, screen, leave_it};
    Scene scene{.source = "random.csv", .frames{}, .screen = screen};
    while (std::ssize(scene.frames) < frames) scene.frames.push_back(random.frame(triangles));
    return scene;
}

inline Page right_page(const Scene& scene, std::size_t frame, EdgeRule rule = EdgeRule::tight) {
    return reference_page(scene.frames[frame % scene.frames.size()], rule, scene.screen,
                          scene.background.value_or(Page{}));
}

inline std::shared_ptr<const PackedTune> example_tune() {
    static const auto tune = load_music(project_file("examples/film/tune.ym"), {});
    return tune;
}

inline Inks first_of(Inks inks, int count) {
    inks.resize(count);
    return inks;
}

// A few white words on black.
inline void check_shows_a_message(Screening& screening) {
    CHECK(first_of(screening.inks(), 2) == Inks{0, 26});
    const auto lit =
        std::ranges::count_if(screening.machine.monitor().picture().pixels, [](Rgb rgb) { return rgb != 0; });
    CHECK((lit > 300 && lit < 3000));
}

}  // namespace tribeam::test
