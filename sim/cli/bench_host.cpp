#include "cli/bench_host.hpp"

#include <fmt/core.h>

#include <regex>

#include "base/child.hpp"
#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"
#include "cli/bench_busy.hpp"
#include "media/snapshot.hpp"

namespace tribeam {
namespace {

using Json = nlohmann::ordered_json;
using Seconds = std::chrono::duration<double>;

constexpr const char* scene_snapshot = "scene.sna";
constexpr const char* busy_snapshot = "busy.sna";

struct Contender {
    const char* name;
    Words arguments;
    int fields;
    const char* on_scene = nullptr;  // for the busy program: the same engine's name on the scene

    // One of each for every round.
    std::vector<double> speeds{};
    std::vector<double> cores{};
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

// Each ratio is taken within a round, since the host's own speed drifts.
double median_ratio(std::vector<double> above, const std::vector<double>& below) {
    std::ranges::transform(above, below, above.begin(), std::divides{});
    return median(above);
}

Child::Ending run_snapshot(const TemporaryFolder& folder, Words arguments, int fields) {
    arguments.insert(arguments.begin(),
                     {own_program(), "run", "--headless", "--fields", std::to_string(fields)});
    stop_if_asked();
    Child child{arguments, folder.path()};
    const Child::Ending ending = child.wait();
    const bool has_listed_differences =
        ending.status == exit_check_failed && arguments.back() == "--keep-going";
    if (ending.status != exit_done && !has_listed_differences) throw InputError{"bench", child.err()};
    return ending;
}

// The whole process is timed, start-up included. MAME's figure is its own, which leaves that out.
void time_once(const TemporaryFolder& folder, Contender& contender) {
    const auto start = std::chrono::steady_clock::now();
    const Child::Ending ending = run_snapshot(folder, contender.arguments, contender.fields);
    const Seconds taken = std::chrono::steady_clock::now() - start;
    contender.speeds.push_back(contender.fields * field_time / taken);
    contender.cores.push_back(ending.processor_time / taken);
}

void time_mame_once(const TemporaryFolder& folder, Contender& contender) {
    const char* path = std::getenv("PATH");
    const auto start = std::chrono::steady_clock::now();
    Child mame{{"mame", "cpc6128", "-noreadconfig", "-noplugins", "-rompath", "roms", "-dump", scene_snapshot,
                "-bench", "20"},
               folder.path(),
               {"SDL_VIDEODRIVER=dummy", fmt::format("PATH={}:/usr/games", path == nullptr ? "" : path)}};
    const Child::Ending ending = mame.wait();
    const Seconds taken = std::chrono::steady_clock::now() - start;
    const std::string said = mame.out();
    std::smatch speed;
    if (!std::regex_search(said, speed, std::regex{"Average speed: ([0-9.]+)%"})) return;
    contender.speeds.push_back(std::stod(speed[1]) / 100);
    contender.cores.push_back(ending.processor_time / taken);
}

void write_inputs(const TemporaryFolder& folder, const Scene& scene, const PackedTune& tune) {
    constexpr CrtcType crtc = CrtcType::um6845r;
    write_file(folder / scene_snapshot,
               encode_snapshot(play(show_of(scene, {}), crtc).machine, SnapshotVersion::v2));
    write_file(folder / busy_snapshot, encode_snapshot(busy_machine(crtc, tune), SnapshotVersion::v3));
    // The player needs no ROM, so empty ones will do for MAME.
    make_folder(folder / "roms/cpc6128");
    write_file(folder / "roms/cpc6128/cpc6128.rom", Bytes(2 * block_size));
    write_file(folder / "roms/cpc6128/cpcados.rom", Bytes(block_size));
}

std::vector<Contender> contenders_for(const BenchOptions& options) {
    std::vector<Contender> all{{"model", {scene_snapshot, "--engine", "model"}, 3000},
                               {"model, busy lines", {busy_snapshot, "--engine", "model"}, 3000, "model"},
                               {"cosim", {scene_snapshot}, 1000},
                               {"cosim, busy lines", {busy_snapshot}, 1000, "cosim"},
                               {"cosim, 1 pixel a clock", {scene_snapshot, "--pixels-per-clock", "1"}, 100},
                               {"cosim, writing an FST", {scene_snapshot, "--wave", "all.fst"}, 100}};
    if (options.core)
        all.push_back(
            {"cosim, your core", {scene_snapshot, "--core", absolute(*options.core), "--keep-going"}, 150});
    return all;
}

void print_row(const Contender& contender, const Json& times_mame = {}, const Json& times_scene = {}) {
    const auto cell = [](const Json& ratio) {
        return ratio.is_null() ? "-" : fmt::format("{:.2f}x", ratio.get<double>());
    };
    fmt::print("{:<26}{:>11.2f}x{:>10}{:>20}{:>8.1f}\n", contender.name, median(contender.speeds),
               cell(times_mame), cell(times_scene), median(contender.cores));
}

Json time_engines(const TemporaryFolder& folder, const Scene& scene, const BenchOptions& options) {
    std::vector<Contender> contenders = contenders_for(options);
    Contender mame{"MAME", {}, 0};
    const int rounds = options.rounds.value_or(5);
    for (int round = 1; round <= rounds; ++round) {
        show_progress(fmt::format("timing round {} of {}", round, rounds));
        time_mame_once(folder, mame);
        for (Contender& contender : contenders) time_once(folder, contender);
    }
    show_progress({});

    const bool has_mame = std::ssize(mame.speeds) == rounds;
    Json host{{"rounds", rounds},
              {"mame_times_real_time", has_mame ? Json(median(mame.speeds)) : Json{}},
              {"mame_cores", has_mame ? Json(median(mame.cores)) : Json{}}};
    fmt::print(
        "\nThe simulator on the {}, headless; medians of {} interleaved "
        "rounds\n\n{:<26}{:>12}{:>10}{:>20}{:>8}\n",
        scene.source, rounds, "", "real time", "MAME", "time on the " + scene.source, "cores");
    for (const Contender& contender : contenders) {
        Json times_mame;
        Json times_scene;
        if (contender.on_scene != nullptr) {
            const auto twin =
                std::ranges::find(contenders, std::string_view{contender.on_scene}, &Contender::name);
            times_scene = median_ratio(twin->speeds, contender.speeds);
        } else if (has_mame) {
            times_mame = median_ratio(contender.speeds, mame.speeds);
        }
        host["engines"][contender.name] = {{"times_real_time", median(contender.speeds)},
                                           {"times_mame", times_mame},
                                           {"times_time_on_scene", times_scene},
                                           {"cores", median(contender.cores)}};
        print_row(contender, times_mame, times_scene);
    }
    if (has_mame)
        print_row(mame);
    else
        fmt::print("MAME is not installed, or did not run\n");
    return host;
}

}  // namespace

Json bench_host(const Scene& scene, const PackedTune& tune, const BenchOptions& options) {
    const TemporaryFolder folder;
    write_inputs(folder, scene, tune);
    Json host = time_engines(folder, scene, options);

    const int long_run = options.memory_fields.value_or(50'000);
    for (const int fields : {long_run / 10, long_run}) {
        show_progress(fmt::format("measuring memory over {} fields", fields));
        const double megabytes =
            run_snapshot(folder, {busy_snapshot, "--audio", "all.wav"}, fields).peak_kb / 1024.0;
        show_progress({});
        host["peak_memory"].push_back({{"fields", fields}, {"megabytes", megabytes}});
        fmt::print("cosim's peak memory over {} fields with sound: {:.1f} MB\n", fields, megabytes);
    }
    return host;
}

}  // namespace tribeam
