#include "disc/controller.hpp"

namespace tribeam::test {

TEST_CASE("Seek steps at the rate that Specify gave, and keeps the drive busy until its end is sensed") {
    const int srt = GENERATE(0, 10, 15);
    Controller fdc;
    fdc.send({0x03, static_cast<std::uint8_t>(srt << 4 | 1), 0x03});
    fdc.send({0x0f, 0, 30});
    const Microseconds step = (16 - srt) * 2048us;
    fdc.wait(30 * step - 1us);
    CHECK(fdc.system.is_busy());
    fdc.wait(1us);
    CHECK_FALSE(fdc.system.is_busy());
    CHECK(fdc.system.read_status() == (Controller::rqm | 1));
    CHECK(fdc.sense_interrupt() == Bytes{0x20, 30});
    CHECK(fdc.system.read_status() == Controller::rqm);
    CHECK(fdc.command({read_id, 0}).result.at(3) == 30);
}

TEST_CASE("Both drives seek at once, and units 2 and 3 are the same two drives") {
    Controller fdc{plain_disc(), plain_disc()};
    fdc.send({0x0f, 0, 10, 0x0f, 1, 3});
    fdc.wait(50ms);
    CHECK(fdc.system.read_status() == (Controller::rqm | 3));
    CHECK(fdc.sense_interrupt() == Bytes{0x21, 3});
    CHECK(fdc.sense_interrupt() == Bytes{0x80});
    fdc.wait(100ms);
    CHECK(fdc.sense_interrupt() == Bytes{0x20, 10});
    CHECK(fdc.command({read_id, 2}).result.at(3) == 10);
    CHECK(fdc.command({read_id, 3}).result.at(3) == 3);
}

TEST_CASE("Recalibrate gives up after 77 steps with Equipment Check, and a second one gets there") {
    Controller fdc{plain_disc(80)};
    CHECK(fdc.move_head({0x0f, 0, 79}) == Bytes{0x20, 79});
    CHECK(fdc.move_head({0x07, 0}) == Bytes{0x70, 0});
    CHECK(fdc.drive().cylinder == 2);
    CHECK(fdc.move_head({0x07, 0}) == Bytes{0x20, 0});
    CHECK(fdc.drive().cylinder == 0);
}

TEST_CASE("The head stops at the drive's end, while the controller counts on") {
    Controller fdc;
    CHECK(fdc.move_head({0x0f, 0, 60}) == Bytes{0x20, 60});
    CHECK(fdc.drive().cylinder == 42);
}

TEST_CASE("A seek of a drive that is not ready ends at once, with Seek End and Not Ready") {
    CHECK(Controller{}.move_head({0x0f, 1, 5}) == Bytes{0x69, 0});
}

TEST_CASE("Polling reports each change of READY once, for each unit") {
    Controller fdc;
    fdc.system.set_motor(false);
    fdc.wait(3ms);
    CHECK(fdc.sense_interrupt() == Bytes{0xc8, 0});
    CHECK(fdc.sense_interrupt() == Bytes{0xca, 0});
    CHECK(fdc.sense_interrupt() == Bytes{0x80});
    fdc.system.set_motor(true);
    fdc.wait(500ms);
    CHECK(fdc.sense_interrupt() == Bytes{0xc0, 0});
}

TEST_CASE("Sense Drive Status gives READY, track 0, write protection, and the head and unit asked for") {
    Disc guarded = plain_disc();
    guarded.is_write_protected = true;
    Controller fdc{plain_disc(), guarded};
    CHECK(fdc.command({0x04, 0}).result == Bytes{0x30});
    // The CPC wires the write-protect signal to the two-side input as well.
    CHECK(fdc.command({0x04, 5}).result == Bytes{0x7d});
    fdc.move_head({0x0f, 0, 1});
    fdc.system.set_motor(false);
    CHECK(fdc.command({0x04, 0}).result == Bytes{0x00});
}

TEST_CASE("An invalid command has the one result byte &80") {
    Controller fdc;
    for (const std::uint8_t code : Bytes{0x00, 0x01, 0x0b, 0x0e, 0x10, 0x1f, 0xff})
        CHECK(fdc.command({code}).result == Bytes{0x80});
}

}  // namespace tribeam::test
