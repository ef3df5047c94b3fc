// The table of state against the two things that it describes: the models' members and the RTL's flip-flops.

#include "chips/state_table.hpp"

#include <catch2/catch.hpp>
#include <set>
#include <sstream>

#include "chips/machine_state.hpp"
#include "support/test_files.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

// Where the state has bytes that matter to its operator==, and so are no padding, but that the table leaves
// out.
template <typename State>
std::vector<std::size_t> unlisted_bytes(State& state, const StateTable& table) {
    const std::span bytes = std::as_writable_bytes(std::span{&state, 1});
    std::vector<int> listings(bytes.size());
    const auto mark = [&](std::span<std::byte> storage) {
        for (const std::byte& byte : storage) CHECK(++listings.at(&byte - bytes.data()) == 1);
    };
    for (const StateTable::Number& number : table.numbers()) mark(number.storage);
    for (const StateTable::Bulk& bulk : table.bulk()) mark(bulk.storage);

    const State original = state;  // NOLINT(performance-unnecessary-copy-initialization): its bytes change
    std::vector<std::size_t> unlisted;
    for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
        if (listings[offset] != 0) continue;
        bytes[offset] ^= std::byte{1};
        if (state != original) unlisted.push_back(offset);
        bytes[offset] ^= std::byte{1};
    }
    return unlisted;
}

// As synthesis finds them, whatever their names.
std::set<std::string> flip_flops_in_rtl() {
    const ScratchFolder folder;
    std::vector<std::string> command{"yosys", "-q", "-p",
                                     "hierarchy -top video_core; proc; flatten; opt_clean; "
                                     "tee -o found select -list t:$*dff* %x:+[Q] t:$*dff* %d"};
    for (const auto& file :
         std::set<std::filesystem::path>{std::filesystem::directory_iterator{project_file("rtl")}, {}}) {
        if (file.extension() == ".sv") command.push_back(file);
    }
    REQUIRE(Child{command, folder.path()}.wait().status == 0);
    const Bytes found = read_file(folder / "found", 1 << 20);
    std::istringstream lines{std::string{found.begin(), found.end()}};
    std::set<std::string> paths;
    for (std::string line; std::getline(lines, line);) paths.insert(line.substr(line.find('/') + 1));
    return paths;
}

}  // namespace

TEST_CASE("The state table has every member of the machine once, under a name of its own") {
    MachineState machine = usual_machine(CrtcType::um6845r, 64);
    const StateTable table = table_of(machine);
    CHECK_THAT(unlisted_bytes(machine, table), Catch::Equals(std::vector<std::size_t>{}));
    CHECK(table.first_fault().empty());
    std::set<std::string> names;
    for (const StateTable::Number& number : table.numbers()) CHECK(names.insert(number.name).second);
}

TEST_CASE("A member that a table leaves out is found, and padding is not") {
    struct Chip {
        bool listed = false;
        std::uint16_t forgotten = 0;

        bool operator==(const Chip&) const = default;
    } chip;
    StateTable table;
    table.add("listed", chip.listed);
    CHECK(unlisted_bytes(chip, table) == std::vector<std::size_t>{2, 3});
}

TEST_CASE("The state table has every flip-flop of the RTL, and no other") {
    MachineState machine;
    const StateTable table = table_of(machine);
    std::set<std::string> listed{table.transient_flip_flops().begin(), table.transient_flip_flops().end()};
    for (const auto& [path, value] : table.flip_flops()) listed.insert(path);
    const std::set<std::string> found = flip_flops_in_rtl();
    std::vector<std::string> in_only_one;
    std::ranges::set_symmetric_difference(listed, found, std::back_inserter(in_only_one));
    CHECK_THAT(in_only_one, Catch::Equals(std::vector<std::string>{}));
}

TEST_CASE("Two states' first difference is named") {
    const MachineState usual = usual_machine(CrtcType::um6845r, 64);
    MachineState other = usual;
    CHECK(first_difference(usual, other).empty());
    other.memory.ram[5] = 1;
    CHECK(first_difference(usual, other) == "memory");
    other.video.crtc.c9 = 3;
    CHECK(first_difference(usual, other) == "crtc.c9");
}
