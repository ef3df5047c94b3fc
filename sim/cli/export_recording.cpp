#include "cli/export_recording.hpp"

#include <fmt/core.h>

#include "audio/wav_recorder.hpp"
#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "chips/typist.hpp"
#include "media/gif.hpp"
#include "media/video.hpp"

namespace tribeam {
namespace {

constexpr int default_recorded_fields = 250;

// Follows a scene or a film through one loop.
class Loop final : public Observer {
public:
    Loop(Machine& machine, const Input& input) : input_{input}, recorder_{machine, input.symbols} {
        if (input.film_parts == 0) return;
        machine.observe(*this);
        machine.probe(part_begun_ = input.symbols.at("part_begun"));
    }

    [[nodiscard]] bool exists() const { return input_.film_parts > 0 || input_.loop_frames > 0; }
    [[nodiscard]] bool has_begun() const { return recorder_.frames().size() > lead_in(); }
    [[nodiscard]] bool is_over() const {
        return input_.film_parts > 0 ? parts_begun_ > input_.film_parts
                                     : recorder_.frames().size() > lead_in() + input_.loop_frames;
    }

private:
    // A scene's first loop is left out, since there the pages start with nothing to erase. But a tune should
    // be heard from its start.
    [[nodiscard]] std::size_t lead_in() const { return input_.has_music ? 0 : input_.loop_frames; }

    void on_probe(std::uint16_t address, Microseconds /*time*/) override {
        if (address == part_begun_) ++parts_begun_;
    }

    const Input& input_;
    FrameRecorder recorder_;
    std::uint16_t part_begun_ = 0;
    std::size_t parts_begun_ = 0;
};

// Holds the samples between fields: writing can fail, and an exception must not pass through the kernel.
class SoundTrack final : public Observer {
public:
    explicit SoundTrack(const std::filesystem::path& path) : wav_{path} {}

    void on_sound(std::span<const StereoLevel> samples) override {
        held_.insert(held_.end(), samples.begin(), samples.end());
    }
    void write_held() {
        wav_.add(held_);
        held_.clear();
    }
    void finish(Microseconds length) {
        write_held();
        wav_.finish(length);
    }

private:
    WavRecorder wav_;
    std::vector<StereoLevel> held_;
};

// Gives `pictures` one loop of a scene or film, or a number of fields. The sound, if any, runs from the
// machine's start to the last picture's end. Returns the time of the first picture.
Microseconds record(const Input& input, std::optional<std::int64_t> fields, auto& pictures,
                    SoundTrack* sound) {
    Machine machine{input.machine, {.engine = Engine::model, .roms = input.roms, .warn = warn}};
    Typist typist{input.keys};
    machine.connect(typist);
    if (sound != nullptr) machine.listen(*sound);
    Loop loop{machine, input};

    const bool one_loop = loop.exists() && !fields;
    Microseconds shown_from{};
    const auto run_field = [&] {
        stop_if_asked();
        shown_from = machine.field_start();
        machine.run_field();
        if (sound != nullptr) sound->write_held();
    };
    do {
        run_field();
    } while (one_loop && !loop.has_begun());

    const Microseconds start = shown_from;
    while (one_loop ? !loop.is_over() : machine.fields() <= fields.value_or(default_recorded_fields)) {
        show_progress(fmt::format("recording field {}", machine.fields()));
        pictures.add(machine.monitor().picture(), machine.field_start() - shown_from);
        run_field();
    }
    show_progress({});
    if (sound != nullptr) sound->finish(shown_from);
    return start;
}

Input input_to_record(const ExportOptions& options) {
    Input input = load_input(options.input);
    check_spares(options.output, input.files);
    return input;
}

}  // namespace

std::vector<std::filesystem::path> write_recording(const ExportOptions& options) {
    if (lower_case_extension(options.output) == ".gif") {
        const Input input = input_to_record(options);
        GifRecorder gif;
        record(input, options.fields, gif, nullptr);
        write_file(options.output, gif.finish());
        return input.files;
    }
    // First, so that a missing ffmpeg is said before a model is compiled.
    VideoRecorder video{options.output};
    const Input input = input_to_record(options);
    SoundTrack sound{video.sound_file()};
    video.finish(record(input, options.fields, video, &sound));
    return input.files;
}

}  // namespace tribeam
