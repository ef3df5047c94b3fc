// Scenes that are too long for the RAM, and are read from their disc while they play.

#include "film/screening.hpp"
#include "process/process.hpp"
#include "scene/stream/stream_file.hpp"
#include "scene/stream/stream_scene.hpp"
#include "session/measure.hpp"

namespace tribeam::test {
namespace {

const std::string tunnel_file = project_file("examples/tunnel.niccc");

// The example, as the smallest CPC streams it, and the pages that the largest shows from its RAM.
struct StreamedTunnel {
    Show show;
    std::vector<Page> pages;
};

const StreamedTunnel& streamed_tunnel() {
    static const StreamedTunnel tunnel = [] {
        const Scene scene = stream_scene("tunnel", read_stream(tunnel_file));
        PlayerOptions options{.kind = PlayerKind::polygons, .ram_kb = 576, .music = example_tune()};
        Screening from_ram{scene, options};
        from_ram.run_to_frame(scene.frames.size());
        options.ram_kb = 64;
        StreamedTunnel made{show_of(scene, options), {}};
        for (const Screening::Shown& shown : from_ram.shown) made.pages.push_back(shown.page);
        return made;
    }();
    REQUIRE(tunnel.show.image.stream);
    return tunnel;
}

void check_tunnel(Screening& screening, std::size_t frames) {
    const std::vector<Page>& pages = streamed_tunnel().pages;
    screening.run_to_frame(frames);
    for (std::size_t i = 0; i < frames; ++i) {
        CAPTURE(i);
        REQUIRE((screening.shown[i].page == pages[i % pages.size()]));
    }
    CHECK(screening.recorder.visible_page_writes() == 0);
    CHECK(screening.unlocked_fields == 0);
    CHECK(screening.latest_step() < field_time);
}

// One that is read after the film has begun.
Sector& later_sector(Disc& disc) {
    return disc.track_to_change(streamed_tunnel().show.image.stream->first_cylinder + 5).sectors.at(3);
}

void spoil(Sector& sector) {
    sector.has_data_error = true;
    sector.data.at(100) ^= 0xff;
}

TEST_CASE("From its disc a scene shows the same pages as from RAM, on a drive that is 3% fast or slow") {
    // A turn of exactly ten fields brings a sector back just as the tune steps again.
    const Microseconds turn{GENERATE(194'000, 199'680, 200'000, 206'000)};
    CAPTURE(turn.count());
    Input input = play(streamed_tunnel().show, CrtcType::hd6845s);
    input.machine.discs.drives[0].turn_time = turn;
    Screening screening{std::move(input)};
    check_tunnel(screening, 2 * streamed_tunnel().pages.size() + 3);
}

TEST_CASE("A streamed scene keeps the RTL and the models in step") {
    Screening screening{play(streamed_tunnel().show, CrtcType::um6845r), Engine::cosim};
    check_tunnel(screening, 30);
}

TEST_CASE("A stream's sector that is read wrongly is tried again") {
    const int failures = GENERATE(1, 5);
    Input input = play(streamed_tunnel().show, CrtcType::um6845r);
    const Disc good = *input.machine.discs.drives[0].disc;
    spoil(later_sector(*input.machine.discs.drives[0].disc));
    const std::uint16_t counter = input.symbols.at("stream_failures");
    Screening screening{std::move(input)};
    while (screening.machine.memory().peek(counter) < failures || screening.shown.empty()) {
        REQUIRE(screening.machine.fields() < 1000);
        screening.run_field();
    }
    DiscSystemState mended = screening.machine.discs().state();
    mended.drives[0].disc = good;
    screening.machine.discs() = DiscSystem{mended};
    check_tunnel(screening, streamed_tunnel().pages.size());
}

TEST_CASE(
    "A stream stops with a message, and its tune goes on, at a sector that stays bad or is not its own") {
    Input input = play(streamed_tunnel().show, CrtcType::um6845r);
    Sector& sector = later_sector(*input.machine.discs.drives[0].disc);
    if (GENERATE(false, true))
        spoil(sector);
    else
        sector.id.r = 1;
    Screening screening{std::move(input)};
    while (screening.machine.fields() < 1000) screening.run_field();

    REQUIRE(!screening.shown.empty());
    CHECK(screening.shown.size() < streamed_tunnel().pages.size());
    for (std::size_t i = 0; i < screening.shown.size(); ++i)
        REQUIRE((screening.shown[i].page == streamed_tunnel().pages[i]));
    check_shows_a_message(screening);
    CHECK(std::ssize(screening.steps) > 990);
}

TEST_CASE("A list of triangles streams with every pixel right, on any screen") {
    const Screen screen = GENERATE(Screen{}, Screen{0, 80, 200}, Screen{2, 96, 168});
    const Scene scene = random_scene(Catch::rngSeed(), screen, 60, 24);
    const Show show = show_of(scene, {.kind = PlayerKind::polygons, .ram_kb = 64});
    REQUIRE(show.image.stream);
    Screening screening{play(show, CrtcType::um6845r)};
    screening.run_to_frame(scene.frames.size() + 4);
    for (std::size_t i = 0; i < screening.shown.size(); ++i)
        REQUIRE((screening.shown[i].page == right_page(scene, i)));
}

TEST_CASE("A streamed scene's exported disc plays with no ROM, and with the ROMs") {
    const ScratchFolder folder;
    const Words machine{"--cpc", "664"};
    CHECK(succeed(folder, Words{"export", tunnel_file, "-o", "a.dsk"} + machine).err.empty());
    const auto last_page = [&](const Words& input) {
        succeed(folder,
                Words{"run", "--headless", "--engine", "model", "--frames", "90", "--pages", "p"} + input);
        std::string page = contents_of(folder / "p/0089.bin");
        std::filesystem::remove_all(folder / "p");
        return page;
    };
    const std::string expected = last_page({tunnel_file, "--ram", "576"});
    CHECK((last_page(Words{"a.dsk"} + machine) == expected));
    if (const char* roms = std::getenv("TRIBEAM_ROMS"))
        CHECK((last_page(Words{"a.dsk", "--roms", roms} + machine) == expected));
}

TEST_CASE("A streamed scene cannot be a snapshot, nor share its drive or its disc") {
    const ScratchFolder folder;
    succeed(folder, {"export", cube, "-o", "cube.dsk"});
    const auto [command, cause] = GENERATE(table<Words, std::string>(
        {{{"export", "-o", "a.sna"}, "reads its disc as it plays"},
         {{"run", "--headless", "--fields", "1", "--disc", "cube.dsk"}, "use --disc-b"}}));
    const Outcome outcome = tribeam_in(folder, command + Words{tunnel_file, "--ram", "64"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::Contains(cause));
}

TEST_CASE("In 128 KB the ST-NICCC film plays from a two-sided disc, within a quarter of its time from RAM") {
    const auto file = shared_file("data/niccc/scene1.niccc");
    if (!file) return;
    const Scene film = stream_scene("scene1.niccc", read_stream(*file));
    const StreamCost from_ram = measure_stream(film, {.kind = PlayerKind::polygons, .ram_kb = 576});
    const StreamCost from_disc = measure_stream(film, {.kind = PlayerKind::polygons, .ram_kb = 128});
    CHECK(from_disc.time < from_ram.time * 5 / 4);
    CHECK(from_disc.mean_share_right == from_ram.mean_share_right);
    CHECK(from_disc.visible_page_writes == 0);

    const ScratchFolder folder;
    CHECK_THAT(succeed(folder, {"export", *file, "--ram", "128", "-o", "film.dsk"}).err,
               Catch::Contains("80 tracks and two sides"));
}

}  // namespace
}  // namespace tribeam::test
