// firmware/lib/fdc.s, on the controller's model.

#include <catch2/catch.hpp>

#include "own_discs/disc_bench.hpp"
#include "own_discs/discs.hpp"

namespace tribeam::test {
namespace {

using namespace std::chrono_literals;
using upd765::Command;

constexpr std::uint16_t sector_buffer = 0x4000;
constexpr int test_cylinder = 3;

Disc disc_of_noise() {
    return disc_with("noise", {{"NOISE", noise(64 * 1024)}});
}

Bytes contents_of_track(Disc disc, int first_id, int count) {
    Bytes bytes;
    for (int id = first_id; id < first_id + count; ++id)
        std::ranges::copy(sector_of(disc, test_cylinder, id).data, std::back_inserter(bytes));
    return bytes;
}

DiscResult start_drive(DiscBench& bench, int drive = 0) {
    bench.cpu.a = drive;
    const DiscResult result = bench.call("fdc_start");
    bench.commands.clear();
    return result;
}

DiscResult transfer(DiscBench& bench, const char* routine, int first_id, int count) {
    bench.cpu.d = test_cylinder;
    bench.cpu.c = 0;
    bench.cpu.e = first_id;
    bench.cpu.b = count;
    bench.cpu.set_hl(sector_buffer);
    return bench.call(routine);
}

bool has_read(DiscBench& bench, const Disc& disc, int first_id, int count) {
    Bytes expected = contents_of_track(disc, first_id, count);
    expected.push_back(DiscBench::rubbish);
    return bench.memory.read_ram(sector_buffer, expected.size()) == expected;
}

TEST_CASE("The driver reads and writes a track on either drive, at any speed, wherever the head was left") {
    const auto [drive, turn_time, cylinder] =
        GENERATE(table<int, Microseconds, int>({{0, 200ms, 0}, {1, 180ms, 42}, {0, 220ms, 83}}));
    CAPTURE(drive, turn_time.count(), cylinder);
    const Disc disc = disc_of_noise();
    DiscSystemState state;
    state.drives[drive] = {.turn_time = turn_time, .last_cylinder = 83, .disc = disc, .cylinder = cylinder};
    DiscBench bench{state};

    REQUIRE(start_drive(bench, drive) == DiscResult::done);
    REQUIRE(transfer(bench, "fdc_read", 0xc1, 9) == DiscResult::done);
    CHECK(has_read(bench, disc, 0xc1, 9));
    CHECK(bench.cpu.hl() == sector_buffer + 9 * 512);

    const Bytes data = noise(9 * 512, 1);
    bench.memory.write_ram(sector_buffer, data);
    REQUIRE(transfer(bench, "fdc_write", 0xc1, 9) == DiscResult::done);
    CHECK((contents_of_track(bench.discs.state().drives[drive].disc.value(), 0xc1, 9) == data));
    CHECK(bench.count_of(Command::read_data) == 1);
    CHECK(bench.count_of(Command::write_data) == 1);
}

TEST_CASE("The driver takes the times that its headers give") {
    DiscBench bench{disc_of_noise()};
    start_drive(bench);
    bench.cpu.a = test_cylinder + 20;
    bench.call("fdc_seek");
    bench.cpu.a = test_cylinder;
    bench.call("fdc_seek");
    CHECK(bench.took / 1.0ms == Approx(20 * 12.3).margin(12.3));
    bench.cpu.a = test_cylinder;
    bench.call("fdc_seek");
    CHECK(bench.took == 6us);

    // The second read finds the disc where the first left it.
    transfer(bench, "fdc_read", 0xc1, 9);
    transfer(bench, "fdc_read", 0xc1, 9);
    CHECK(bench.took / 1.0ms == Approx(400).margin(0.1));

    bench.call("fdc_stop");
    CHECK(bench.took == 17us);
    CHECK_FALSE(bench.discs.state().motor);
}

TEST_CASE("The first write after the motor's start waits a second, and later ones do not") {
    DiscBench bench{disc_of_noise()};
    for (int start = 0; start < 2; ++start) {
        start_drive(bench);
        transfer(bench, "fdc_write", 0xc1, 1);
        CHECK(bench.took > 1s);
        transfer(bench, "fdc_write", 0xc1, 1);
        CHECK(bench.took < 250ms);
        bench.call("fdc_stop");
    }
}

TEST_CASE("The driver tries a bad sector 6 times, and twice finds the track afresh") {
    const int failures = GENERATE(1, 2, 5, 6);
    CAPTURE(failures);
    const Disc good = disc_of_noise();
    Disc bad = good;
    sector_of(bad, test_cylinder, 0xc3).has_data_error = true;
    sector_of(bad, test_cylinder, 0xc3).data[100] ^= 1;
    DiscBench bench{bad};
    start_drive(bench);
    int visits_to_cylinder_0 = 0;
    bench.before_command = [&](Command command) {
        if (command == Command::seek && bench.discs.state().drives[0].cylinder == 0) ++visits_to_cylinder_0;
        if (bench.count_of(Command::read_data) > failures) bench.change_disc_unnoticed(good);
    };

    CHECK(transfer(bench, "fdc_read", 0xc2, 3) == (failures < 6 ? DiscResult::done : DiscResult::bad_sector));
    CHECK(has_read(bench, good, 0xc2, 3) == (failures < 6));
    CHECK(bench.count_of(Command::read_data) == std::min(failures + 1, 6));
    CHECK(visits_to_cylinder_0 == 1 + std::min(failures, 5) / 2);
}

TEST_CASE("The driver recovers when the head is not where the controller believes") {
    const Disc disc = disc_of_noise();
    DiscBench bench{disc};
    start_drive(bench);
    DiscSystemState slipped = bench.discs.state();
    slipped.drives[0].cylinder = 1;
    bench.discs = DiscSystem{slipped};
    CHECK(transfer(bench, "fdc_read", 0xc1, 2) == DiscResult::done);
    CHECK(has_read(bench, disc, 0xc1, 2));
    CHECK(bench.count_of(Command::read_data) == 3);
}

TEST_CASE("Every kind of unreadable sector is an error that names it, also the last of a read") {
    const int id = GENERATE(0xc2, 0xc4);
    Disc disc = disc_of_noise();
    Sector& sector = sector_of(disc, test_cylinder, id);
    SECTION("a wrong CRC of the data") {
        sector.has_data_error = true;
    }
    SECTION("a wrong CRC of the ID") {
        sector.has_id_error = true;
    }
    SECTION("no data mark") {
        sector.lacks_data_mark = true;
    }
    SECTION("deleted data") {
        sector.is_deleted = true;
    }
    SECTION("another number") {
        sector.id.r = 0x55;
    }
    SECTION("another size") {
        sector.id.n = 3;
    }
    DiscBench bench{disc};
    start_drive(bench);
    CHECK(transfer(bench, "fdc_read", 0xc2, 3) == DiscResult::bad_sector);
    CHECK(bench.memory.peek(bench.symbols.at("fdc_cylinder")) == test_cylinder);
    CHECK(bench.memory.peek(bench.symbols.at("fdc_result") + 5) == id);
}

TEST_CASE("An empty drive is given up after 2 s, and a disc that is taken out at once") {
    DiscBench bench{disc_of_noise()};
    CHECK(start_drive(bench, 1) == DiscResult::not_ready);
    CHECK(bench.took / 1.0s == Approx(2).margin(0.1));

    REQUIRE(start_drive(bench, 0) == DiscResult::done);
    const Command moment = GENERATE(Command::seek, Command::read_data);
    bench.before_command = [&](Command command) {
        if (command == moment) bench.discs.insert(0, std::nullopt);
    };
    CHECK(transfer(bench, "fdc_read", 0xc1, 9) == DiscResult::not_ready);
    CHECK(bench.count_of(Command::read_data) == 1);
}

}  // namespace
}  // namespace tribeam::test
