#include "cli/bench_host.hpp"

#include <fmt/core.h>

#include <regex>

#include "base/child.hpp"
#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"
#include "media/snapshot.hpp"

namespace tribeam {
namespace {

using Json = nlohmann::ordered_json;
using Seconds = std::chrono::duration<double>;

constexpr const char* snapshot = "scene.sna";

struct Contender {
    const char* name;
    Words options;
    int fields;
    std::vector<double> speeds{};
    std::vector<double> against_mame{};
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

Child::Ending run_snapshot(const TemporaryFolder& folder, Words options, int fields) {
    options.insert(options.begin(),
                   {own_program(), "run", snapshot, "--headless", "--fields", std::to_string(fields)});
    stop_if_asked();
    Child child{options, folder.path()};
    const Child::Ending ending = child.wait();
    const bool has_listed_differences =
        ending.status == exit_check_failed && options.back() == "--keep-going";
    if (ending.status != exit_done && !has_listed_differences) throw InputError{"bench", child.err()};
    return ending;
}

// The whole process is timed, start-up included. MAME's figure is its own, which leaves that out.
double speed_of(const TemporaryFolder& folder, const Contender& contender) {
    const auto start = std::chrono::steady_clock::now();
    run_snapshot(folder, contender.options, contender.fields);
    return contender.fields * field_time / Seconds{std::chrono::steady_clock::now() - start};
}

std::optional<double> mame_speed(const TemporaryFolder& folder) {
    const char* path = std::getenv("PATH");
    Child mame{{"mame", "cpc6128", "-noreadconfig", "-noplugins", "-rompath", "roms", "-dump", snapshot,
                "-bench", "20"},
               folder.path(),
               {"SDL_VIDEODRIVER=dummy", fmt::format("PATH={}:/usr/games", path == nullptr ? "" : path)}};
    mame.wait();
    const std::string said = mame.out();
    std::smatch speed;
    if (!std::regex_search(said, speed, std::regex{"Average speed: ([0-9.]+)%"})) return std::nullopt;
    return std::stod(speed[1]) / 100;
}

}  // namespace

Json bench_host(const Scene& scene, const BenchOptions& options) {
    const TemporaryFolder folder;
    write_file(folder / snapshot,
               encode_snapshot(play(show_of(scene, {}), CrtcType::um6845r).machine, SnapshotVersion::v2));
    // The player needs no ROM, so empty ones will do.
    make_folder(folder / "roms/cpc6128");
    write_file(folder / "roms/cpc6128/cpc6128.rom", Bytes(2 * block_size));
    write_file(folder / "roms/cpc6128/cpcados.rom", Bytes(block_size));

    std::vector contenders{Contender{"model", {"--engine", "model"}, 2000}, Contender{"cosim", {}, 1000},
                           Contender{"cosim, 1 pixel a clock", {"--pixels-per-clock", "1"}, 25},
                           Contender{"cosim, writing an FST", {"--wave", "all.fst"}, 40}};
    if (options.core)
        contenders.push_back({"cosim, your core", {"--core", absolute(*options.core), "--keep-going"}, 150});
    std::vector<double> mame_speeds;
    const int rounds = options.rounds.value_or(5);
    for (int round = 1; round <= rounds; ++round) {
        show_progress(fmt::format("timing round {} of {}", round, rounds));
        const std::optional<double> mame = mame_speed(folder);
        if (mame) mame_speeds.push_back(*mame);
        for (Contender& contender : contenders) {
            contender.speeds.push_back(speed_of(folder, contender));
            if (mame) contender.against_mame.push_back(contender.speeds.back() / *mame);
        }
    }
    show_progress({});

    Json host{{"rounds", rounds},
              {"mame_times_real_time", mame_speeds.empty() ? Json{} : Json(median(mame_speeds))}};
    fmt::print(
        "\nThe simulator on the {}, headless; medians of {} interleaved rounds\n\n{:<26}{:>12}{:>12}\n",
        scene.source, rounds, "", "real time", "MAME");
    for (const Contender& contender : contenders) {
        const Json ratio = mame_speeds.empty() ? Json{} : Json(median(contender.against_mame));
        host["engines"][contender.name] = {{"times_real_time", median(contender.speeds)},
                                           {"times_mame", ratio}};
        fmt::print("{:<26}{:>11.2f}x{:>12}\n", contender.name, median(contender.speeds),
                   ratio.is_null() ? "-" : fmt::format("{:.2f}x", ratio.get<double>()));
    }
    fmt::print("{}\n", mame_speeds.empty() ? "MAME is not installed, or did not run"
                                           : fmt::format("{:<26}{:>11.2f}x", "MAME", median(mame_speeds)));

    const int long_run = options.memory_fields.value_or(2500);
    for (const int fields : {long_run / 10, long_run}) {
        const double megabytes = run_snapshot(folder, {}, fields).peak_kb / 1024.0;
        host["peak_memory"].push_back({{"fields", fields}, {"megabytes", megabytes}});
        fmt::print("cosim's peak memory over {} fields: {:.1f} MB\n", fields, megabytes);
    }
    return host;
}

}  // namespace tribeam
