#include <set>

#include "disc/controller.hpp"

namespace tribeam::test {

TEST_CASE(
    "With no terminal count, reading the last sector ends abnormally with End of Cylinder and its own ID") {
    Controller fdc;
    const auto reply = fdc.transfer(read_data, 8, 9);
    CHECK((reply.data == counting(8) + counting(9)));
    CHECK(reply.result == Bytes{0x40, 0x80, 0, 0, 0, 9, 2});
    CHECK(fdc.system.read_status() == Controller::rqm);
}

TEST_CASE("A byte comes every 32 microseconds, and a sector comes round every 200 ms") {
    Controller fdc;
    const auto first = fdc.transfer(read_data, 1, 1).requests;
    REQUIRE(first.size() == 512);
    for (std::size_t n = 1; n < first.size(); ++n) REQUIRE(first[n] - first[n - 1] == 32us);
    // "Data Format": 146 bytes to the end of gap 1, 60 more to the data, and then the first byte itself.
    CHECK(first.front() % 200ms == (146 + 60 + 1) * 32us);
    CHECK(fdc.transfer(read_data, 1, 1).requests.front() - first.front() == 200ms);
}

TEST_CASE("A byte that is not taken before the next is due is an overrun, and no more are offered") {
    Controller fdc;
    const auto served_after = [&](Microseconds delay) {
        fdc.send({read_data, 0, 0, 0, 1, 2, 1, 0x2a, 0xff});
        return fdc.finish({}, delay);
    };
    CHECK(served_after(26us).status() == went_well);
    const auto late = served_after(32us);
    CHECK(late.status() == Bytes{0x40, 0x10, 0});
    CHECK(late.data.size() == 1);
}

TEST_CASE("Read Data reads a deleted sector and stops with Control Mark, or with the skip bit passes it") {
    Disc disc = plain_disc();
    sector_numbered(disc, 2).is_deleted = true;
    Controller fdc{disc};
    const auto stopped = fdc.transfer(read_data, 1, 3);
    CHECK((stopped.data == counting(1) + counting(2)));
    CHECK(stopped.result == Bytes{0, 0, 0x40, 0, 0, 2, 2});
    const auto skipped = fdc.transfer(read_data | skip, 1, 3);
    CHECK((skipped.data == counting(1) + counting(3)));
    CHECK(skipped.result == Bytes{0x40, 0x80, 0x40, 0, 0, 3, 2});
}

TEST_CASE("Read Deleted Data treats an ordinary sector as Read Data does a deleted one") {
    Disc disc = plain_disc();
    sector_numbered(disc, 2).is_deleted = true;
    Controller fdc{disc};
    CHECK(fdc.transfer(read_deleted, 2, 2).status() == went_well);
    CHECK(fdc.transfer(read_deleted, 1, 3).result == Bytes{0, 0, 0x40, 0, 0, 1, 2});
    CHECK(fdc.transfer(read_deleted | skip, 1, 3).data == counting(2));
}

TEST_CASE("An ID that is not on the track gives No Data at the second index pulse") {
    Controller fdc;
    fdc.wait(50ms);
    const auto reply = fdc.transfer(read_data, 10, 10);
    CHECK(reply.data.empty());
    CHECK(reply.result == Bytes{0x40, 0x04, 0, 0, 0, 10, 2});
    CHECK(std::chrono::floor<std::chrono::milliseconds>(fdc.now) == 400ms);
    // All four bytes of the ID are compared.
    CHECK(fdc.command({read_data, 0, 0, 1, 1, 2, 1, 0x2a, 0xff}).status() == Bytes{0x40, 0x04, 0});
    CHECK(fdc.transfer(read_data, 1, 1, {}, 3).status() == Bytes{0x40, 0x04, 0});
}

TEST_CASE("Another cylinder's ID adds Wrong Cylinder, and cylinder &FF Bad Cylinder") {
    Disc disc = plain_disc();
    CHECK(Controller{disc}.command({read_data, 0, 5, 0, 1, 2, 1, 0x2a, 0xff}).status() ==
          Bytes{0x40, 0x04, 0x10});
    sector_numbered(disc, 1).id.c = 0xff;
    CHECK(Controller{disc}.transfer(read_data, 1, 1).status() == Bytes{0x40, 0x04, 0x02});
}

TEST_CASE("An unformatted track, and any track read in FM, gives Missing Address Mark") {
    CHECK(Controller{Disc{}}.transfer(read_data, 1, 1).status() == Bytes{0x40, 0x01, 0});
    CHECK(Controller{Disc{}}.command({read_id, 0}).status() == Bytes{0x40, 0x01, 0});
    CHECK(Controller{}.transfer(0x06, 1, 1).status() == Bytes{0x40, 0x01, 0});
}

TEST_CASE("A drive with no disc, or with a stopped motor, is Not Ready") {
    CHECK(Controller{std::nullopt}.transfer(read_data, 1, 1).result == Bytes{0x48, 0, 0, 0, 0, 1, 2});
    Controller fdc;
    CHECK(fdc.command({read_data, 1, 0, 0, 1, 2, 1, 0x2a, 0xff}).status() == Bytes{0x49, 0, 0});
    fdc.system.set_motor(false);
    CHECK(fdc.transfer(read_data, 1, 1).status() == Bytes{0x48, 0, 0});
    fdc.wait(1s);
    fdc.system.set_motor(true);
    CHECK(fdc.transfer(read_data, 1, 1).status() == Bytes{0x48, 0, 0});
    fdc.wait(400ms);
    CHECK(fdc.transfer(read_data, 1, 1).status() == went_well);
}

TEST_CASE("A drive whose motor has been off for less than a turn is ready at once") {
    const auto [rest, is_ready] =
        GENERATE(table<Microseconds, bool>({{60us, true}, {199ms, true}, {200ms, false}}));
    Controller fdc;
    fdc.system.set_motor(false);
    fdc.wait(rest);
    fdc.system.set_motor(true);
    CHECK(((fdc.command({0x04, 0}).result.at(0) & 0x20) != 0) == is_ready);
}

TEST_CASE("A command byte is lost if the next follows it by a single OUT") {
    const auto [gap, result] = GENERATE(table<Microseconds, Bytes>({{4us, {0x80}}, {5us, {0x31}}}));
    Controller fdc{plain_disc(), plain_disc()};
    fdc.send({0x04});
    fdc.wait(gap);
    fdc.system.write_data(0x01);  // drive B to Sense Drive Status, and no command by itself
    CHECK(fdc.finish().result == result);
}

TEST_CASE("EXM rises when the head is loaded, and never with the command's last byte") {
    Controller fdc;
    const auto until_exm = [&] {
        fdc.send({read_data, 0, 0, 0, 1, 2, 1, 0x2a, 0xff});
        const Microseconds start = fdc.now;
        while ((fdc.system.read_status() & Controller::exm) == 0) fdc.wait(1us);
        const Microseconds taken = fdc.now - start;
        fdc.finish();
        return taken;
    };
    CHECK(until_exm() == 4096us);
    CHECK(until_exm() == 140us);
}

TEST_CASE("A disc that is taken out during a read ends it with Ready Changed") {
    Controller fdc;
    fdc.send({read_data, 0, 0, 0, 9, 2, 9, 0x2a, 0xff});
    fdc.wait(10ms);
    fdc.system.insert(0, std::nullopt);
    CHECK(fdc.finish().status() == Bytes{0xc8, 0, 0});
}

TEST_CASE("A bad CRC or a missing data mark ends the read at that sector, each with its own flags") {
    const auto reply_with = [](bool Sector::*fault) {
        Disc disc = plain_disc();
        sector_numbered(disc, 2).*fault = true;
        const auto reply = Controller{disc}.transfer(read_data, 1, 3);
        return std::pair{reply.data.size(), reply.result};
    };
    using Expected = std::pair<std::size_t, Bytes>;
    CHECK(reply_with(&Sector::has_data_error) == Expected{1024, {0x40, 0x20, 0x20, 0, 0, 2, 2}});
    CHECK(reply_with(&Sector::has_id_error) == Expected{512, {0x40, 0x20, 0, 0, 0, 2, 2}});
    CHECK(reply_with(&Sector::lacks_data_mark) == Expected{512, {0x40, 0x01, 0x01, 0, 0, 2, 2}});
}

TEST_CASE("A weak sector gives each of its readings in turn") {
    Disc disc = plain_disc();
    sector_numbered(disc, 1).data = counting(10) + counting(20) + counting(30);
    sector_numbered(disc, 1).has_data_error = true;
    Controller fdc{disc};
    std::set<int> first_bytes;
    for (int n = 0; n < 3; ++n) first_bytes.insert(fdc.transfer(read_data, 1, 1).data.at(0));
    CHECK(first_bytes == std::set{10, 20, 30});
}

TEST_CASE("With N = 0, DTL is the number of bytes that pass") {
    Disc disc;
    disc.track_to_change(0) = track_of(0, 0, 16, 0);
    const auto reply = Controller{disc}.command({read_data, 0, 0, 0, 3, 0, 4, 0x2a, 5});
    CHECK(reply.data == counting(3, 5) + counting(4, 5));
    CHECK(reply.status() == went_well);
}

TEST_CASE("All of a track of 32 sectors is read in one command") {
    Disc disc;
    disc.track_to_change(0) = track_of(0, 0, 32, 0, 1);
    Bytes all;
    for (int r = 1; r <= 32; ++r) all = all + counting(r, 128);
    CHECK((Controller{disc}.command({read_data, 0, 0, 0, 1, 0, 32, 1, 128}).data == all));
}

TEST_CASE("Multi-track goes on to sector 1 of side 1") {
    const auto reply = Controller{plain_disc(40, 2)}.transfer(read_data | multi_track, 9, 9);
    CHECK(reply.data.size() == 10 * 512);
    CHECK(Bytes(reply.data.begin(), reply.data.begin() + 1024) == counting(9) + counting(17));
    CHECK(reply.result == Bytes{0x44, 0x80, 0, 0, 1, 9, 2});
}

TEST_CASE("Read ID gives the IDs in the order in which they pass") {
    Disc disc = plain_disc();
    sector_numbered(disc, 3).id = {7, 8, 0xc9, 6};
    Controller fdc{disc};
    fdc.wait(190ms);
    for (const Sector& sector : disc.track(0).sectors)
        CHECK(fdc.command({read_id, 0}).result ==
              Bytes{0, 0, 0, sector.id.c, sector.id.h, sector.id.r, sector.id.n});
}

TEST_CASE("The next result byte is there for a loop that looks 11 microseconds after the last") {
    Controller fdc;
    fdc.send({read_id, 0});
    fdc.wait(20ms);
    fdc.system.read_data();
    CHECK(fdc.system.read_status() == (Controller::dio | Controller::cb));
    fdc.wait(11us);
    CHECK(fdc.system.read_status() == (Controller::rqm | Controller::dio | Controller::cb));
}

TEST_CASE("Read a Track starts at the index hole, and reads on past a wrong ID and a bad CRC") {
    Disc disc = plain_disc();
    sector_numbered(disc, 1).id.r = 77;
    sector_numbered(disc, 2).has_data_error = true;
    Controller fdc{disc};
    fdc.wait(100ms);
    const auto reply = fdc.transfer(read_a_track, 1, 3);
    CHECK((reply.data == counting(1) + counting(2) + counting(3)));
    CHECK(reply.status() == Bytes{0x40, 0xa4, 0x20});
}

TEST_CASE("A read that is longer than its sector goes on through the CRC, the gap and the next ID") {
    Disc disc = plain_disc();
    sector_numbered(disc, 1).data = Bytes(512, 0xe5);
    const Bytes read = Controller{disc}.transfer(read_a_track, 1, 1, {}, 3).data;
    // "Data Format". The two CRCs are those that every dump of such a track shows.
    const Bytes expected = Bytes(512, 0xe5) + Bytes{0xc4, 0x0b} + Bytes(0x52, 0x4e) + Bytes(12, 0) +
                           Bytes{0xa1, 0xa1, 0xa1, 0xfe, 0, 0, 2, 2, 0x9f, 0x3c} + Bytes(22, 0x4e) +
                           Bytes(12, 0) + Bytes{0xa1, 0xa1, 0xa1, 0xfb, 2, 3, 4};
    CHECK(Bytes(read.begin(), read.begin() + expected.size()) == expected);
}

TEST_CASE("The three scans set SH and SN as the data sheet's table does") {
    static constexpr std::uint8_t equal = 0x51, low_or_equal = 0x59, high_or_equal = 0x5d;
    static constexpr int sh = 0x08, sn = 0x04;
    const auto [code, from_processor, st2] =
        GENERATE(table<std::uint8_t, std::uint8_t, int>({{equal, 5, sh},
                                                         {equal, 6, sn},
                                                         {equal, 0xff, sh},
                                                         {low_or_equal, 5, sh},
                                                         {low_or_equal, 6, 0},
                                                         {low_or_equal, 4, sn},
                                                         {high_or_equal, 5, sh},
                                                         {high_or_equal, 4, 0},
                                                         {high_or_equal, 6, sn}}));
    Disc disc = plain_disc();
    sector_numbered(disc, 1).data = Bytes(512, 5);
    CHECK(Controller{disc}
              .command({code, 0, 0, 0, 1, 2, 1, 0x2a, 1}, Bytes(512, from_processor))
              .result.at(2) == st2);
}

TEST_CASE("The controller's state after a time does not depend on the steps that it was run in") {
    Controller fine;
    fine.send({0x0f, 1, 20});
    fine.send({read_data, 0, 0, 0, 1, 2, 9, 0x2a, 0xff});
    Controller coarse = fine;
    for (const Microseconds stretch : {6'700us, 1us, 30'000us, 500'000us}) {
        coarse.wait(stretch);
        for (Microseconds passed{}; passed < stretch; ++passed) fine.wait(1us);
        CHECK(fine.system.state() == coarse.system.state());
    }
}

}  // namespace tribeam::test
