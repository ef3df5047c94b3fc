#include "disc/controller.hpp"

namespace tribeam::test {

TEST_CASE("Written sectors read back, with the mark of the command that wrote them") {
    const Disc original = plain_disc();
    Controller fdc{original};
    CHECK(fdc.transfer(write_data, 2, 3, counting(100, 1024)).result == Bytes{0x40, 0x80, 0, 0, 0, 3, 2});
    CHECK(fdc.transfer(write_deleted, 4, 4, counting(50)).status() == went_well);
    const auto reply = fdc.transfer(read_data, 1, 9);
    CHECK((reply.data == counting(1) + counting(100, 1024) + counting(50)));
    CHECK(reply.status() == Bytes{0, 0, 0x40});
    CHECK(fdc.drive().is_written);
    CHECK(original == plain_disc());
}

TEST_CASE("Writing mends a sector's bad CRC") {
    Disc disc = plain_disc();
    sector_numbered(disc, 1).has_data_error = true;
    Controller fdc{disc};
    fdc.transfer(write_data, 1, 1, counting(7));
    CHECK(fdc.transfer(read_data, 1, 2).status() == went_well);
}

TEST_CASE("A write that is broken off leaves a sector with a bad CRC") {
    Controller fdc;
    fdc.send({write_data, 0, 0, 0, 1, 2, 1, 0x2a, 0xff});
    while ((fdc.system.read_status() & Controller::rqm) == 0) fdc.wait(1us);
    const std::optional<Disc> taken_out = fdc.drive().disc;
    CHECK(Controller{taken_out}.transfer(read_data, 1, 1).status() == Bytes{0x40, 0x20, 0x20});
}

TEST_CASE("A protected disc gives Not Writable to a write and a format, and stays as it was") {
    Disc disc = plain_disc();
    disc.is_write_protected = true;
    Controller fdc{disc};
    CHECK(fdc.transfer(write_data, 1, 1).status() == Bytes{0x40, 0x02, 0});
    CHECK(fdc.command({format_a_track, 0, 2, 9, 0x52, 0xe5}).status() == Bytes{0x40, 0x02, 0});
    CHECK(fdc.drive().disc == disc);
    CHECK_FALSE(fdc.drive().is_written);
}

TEST_CASE("Format writes the IDs that it is given and the filler, from one index pulse to the next") {
    Controller fdc{Disc{}};
    fdc.wait(50ms);
    const Bytes ids{9, 1, 0x41, 1, 9, 1, 0x43, 1, 0xff, 7, 0x42, 1};
    CHECK(fdc.command({format_a_track, 0, 1, 3, 0x20, 0x77}, ids).status() == Bytes{0, 0, 0});
    CHECK(std::chrono::floor<std::chrono::milliseconds>(fdc.now) == 400ms);
    Bytes found;
    for (int n = 0; n < 3; ++n) {
        const Bytes result = fdc.command({read_id, 0}).result;
        found.insert(found.end(), result.begin() + 3, result.end());
    }
    CHECK(found == ids);
    CHECK(fdc.command({read_data, 0, 0xff, 7, 0x42, 1, 0x42, 0x2a, 0xff}).data == Bytes(256, 0x77));
}

TEST_CASE("A format that is longer than a turn writes over its own first sectors") {
    Bytes ids;
    for (std::uint8_t r = 1; r <= 10; ++r) ids = ids + Bytes{0, 0, r, 2};
    const auto sectors_with_gap = [&](std::uint8_t gap3) {
        Controller fdc;
        fdc.command({format_a_track, 0, 2, 10, gap3, 0xe5}, ids);
        return fdc.drive().track(0).sectors.size();
    };
    // 146 + 10 * (574 + gap), less the last gap, must fit in 6250.
    CHECK(sectors_with_gap(40) == 10);
    CHECK(sectors_with_gap(41) < 10);
}

}  // namespace tribeam::test
