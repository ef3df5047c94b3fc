// Exported discs on the whole machine, through the disc controller.

#include <catch2/catch.hpp>

#include "own_discs/discs.hpp"

namespace tribeam::test {
namespace {

std::vector<std::string> pages_of(const ScratchFolder& folder, const Words& input, int frames) {
    std::filesystem::remove_all(folder / "p");
    succeed(folder, Words{"run", "--headless", "--pages", "p", "--frames", std::to_string(frames)} + input);
    std::vector<std::string> pages(frames);
    for (int n = 0; n < frames; ++n) pages[n] = contents_of(folder / fmt::format("p/{:04}.bin", n));
    return pages;
}

TEST_CASE("With no ROM, an exported disc shows its scene's pages, from every bank") {
    const auto [triangles, ram_kb, engine] = GENERATE(table<int, std::string, std::string>(
        {{1000, "64", "cosim"}, {6000, "128", "model"}, {13'300, "576", "model"}}));
    const ScratchFolder folder;
    const Words machine{"--ram", ram_kb};
    succeed(folder, Words{"export", folder.write("a.csv", list_of(triangles)), "-o", "a.dsk"} + machine);
    const int frames = (triangles + 499) / 500;
    CHECK((pages_of(folder, Words{"a.dsk", "--engine", engine} + machine, frames) ==
           pages_of(folder, Words{"a.csv", "--engine", "model"} + machine, frames)));
}

TEST_CASE("With no ROM, an exported disc of the baked player shows the same pages") {
    const ScratchFolder folder;
    const std::string boat = project_file("examples/sailing_boat.csv");
    succeed(folder, {"export", boat, "--player", "baked", "-o", "a.dsk"});
    CHECK((pages_of(folder, {"a.dsk", "--engine", "model"}, 5) ==
           pages_of(folder, {boat, "--engine", "model"}, 5)));
}

TEST_CASE("With the ROMs, each CPC runs an exported disc, and one that format 1's release exported") {
    const auto roms = rom_folder();
    if (!roms) return;
    const std::string cpc = GENERATE("464", "664", "6128");
    const ScratchFolder folder;
    const std::string scene = project_file("tests/release_1/two.csv");
    succeed(folder, {"export", scene, "-o", "a.dsk"});
    const auto expected = pages_of(folder, {scene}, 3);
    const Words machine{"--cpc", cpc, "--roms", *roms, "--engine", "model"};
    CHECK((pages_of(folder, Words{"a.dsk"} + machine, 3) == expected));
    // That player's first flip is to an empty page.
    auto released = pages_of(folder, Words{project_file("tests/release_1/two.zip/two.dsk")} + machine, 4);
    released.erase(released.begin());
    CHECK((released == expected));
}

TEST_CASE("With no ROM, the Volumes disc's menu starts Volumes, which saves a picture on the disc") {
    const ScratchFolder folder;
    succeed(folder, {"export", "volumes", "-o", "a.dsk"});
    const std::string keys = contents_of(project_file("examples/nut.keys"));
    succeed(folder, {"volumes", "--headless", "--engine", "model", "--files", ".", "--type", keys});
    // Typing into a disc would start BASIC, so the menu goes through a snapshot.
    const Words quickly{"run", "--headless", "--engine", "model"};
    succeed(folder, quickly + Words{"a.dsk", "--fields", "10", "--save", "menu.sna"});
    succeed(folder,
            quickly + Words{"menu.sna", "--fields", "2500", "--type", "1" + keys, "--save-disc", "b.dsk"});
    const Bytes saved = read_with_cpmtools(folder, "b.dsk", "nut.scr");
    CHECK((std::string(saved.begin() + AmsdosHeader::size, saved.end()) ==
           contents_of(folder / "NUT.SCR").substr(AmsdosHeader::size)));
}

TEST_CASE("On its disc Volumes loads and saves profiles and palettes, with no ROM and through AMSDOS") {
    const ScratchFolder folder;
    const std::string csv = folder.write("cone.tsv", "Height\tRadius\n48\t0\n-24\t48\n");
    succeed(folder, {"export", "volumes", "-o", "a.dsk", csv});
    const Words quickly{"run", "--headless", "--engine", "model"};
    Words start{"menu.sna", "--fields", "1100"};
    std::string keys = "1";
    std::string wait;
    if (GENERATE(false, true)) {
        const auto roms = rom_folder();
        if (!roms) return;
        start = {"a.dsk", "--fields", "3000", "--roms", *roms};
        // The ROM reads the keyboard while the disc turns, and takes the keys that are typed then.
        wait = "{SHIFT*80}";
        keys = "RUN\"VOLUMES\n" + wait + wait;
    } else {
        succeed(folder, quickly + Words{"a.dsk", "--fields", "10", "--save", "menu.sna"});
    }
    for (const char* step : {"L", "cone\n", "{UP} Pcopy\n", "NL", "copy\n", "{DEL}\n{DOWN}Scone\n"})
        keys += step + wait;
    succeed(folder, quickly + start + Words{"--type", keys, "--save-disc", "b.dsk"});

    succeed(folder, {"volumes", csv, "--headless", "--engine", "model", "--type", "\n{DOWN}Scone\nQ"});
    const auto data_on_disc = [&](const char* name) {
        const Bytes file = read_with_cpmtools(folder, "b.dsk", name);
        return std::string(file.begin() + AmsdosHeader::size, file.end());
    };
    CHECK(data_on_disc("copy.csv") == "radius,height\r\n0,48\r\n48,-24\r\n48,-23\r\n");
    CHECK((data_on_disc("cone.scr") == contents_of(folder / "CONE.SCR").substr(AmsdosHeader::size)));
    CHECK((data_on_disc("cone.pal") == contents_of(folder / "CONE.PAL").substr(AmsdosHeader::size)));
}

}  // namespace
}  // namespace tribeam::test
