// The RTL against the models under random I/O, with no Z80 in the way.

#include <Vwidth2.h>
#include <Vwidth4.h>
#include <Vwidth8.h>

#include <catch2/catch.hpp>
#include <random>

#include "board/video_engine.hpp"
#include "chips/machine_state.hpp"
#include "rtl_driver/verilated_video.hpp"

using namespace tribeam;

namespace {

// Plays a program that does random I/O at random moments. Its values lean to the small and to the
// running counters, since the corner cases are there.
class RandomProgram {
public:
    RandomProgram(VideoEngine& video, unsigned seed) : video_{video}, random_{seed} {}

    void run_until(Microseconds end) {
        while (clock_.now() < end && !video_.mismatch()) {
            if (below(200) == 0) change_style();
            clock_.idle(TStates{8 + below(longest_pause_)});
            act();
        }
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    void out(int port, int value) {
        clock_.idle(TStates{7 + below(4)});
        video_.port_cycle(clock_.port_pulse(), port, value, false);
    }

    void set(int index, int value) {
        out(0xbc00, index);
        out(below(8) == 0 ? 0x9d00 : 0xbd00, value);  // with A13 low, type 3 takes R4 sooner
    }

    void change_style() {
        longest_pause_ = 1 << (2 + below(10));
        largest_value_ = 2 << below(6);
        if (below(4) != 0) return;
        const auto usual = usual_machine(CrtcType::um6845r, 64).video.crtc.r;
        for (int index = 0; index < 14; ++index) set(index, usual[index]);
    }

    int value_for(int index) {
        video_.run_until(clock_.settled());
        const CrtcState crtc = video_.state().crtc;
        const std::array<int, 10> counters{crtc.c0 + 5, crtc.c0 + 5, crtc.c0 + 5, crtc.c3l + 5,
                                           crtc.c4,     crtc.c5,     crtc.c4,     crtc.c4,
                                           0,           crtc.c9};
        switch (below(8)) {
        case 0: return below(256);
        case 1: return 0;
        case 2:
        case 3: return index < 10 && index != 8 ? counters[index] + below(3) - 1 : 0;
        default: return index < 12 ? below(largest_value_) : below(256);
        }
    }

    void act() {
        const int choice = below(20);
        if (choice < 10) {
            const int index = below(8) == 0 ? below(32) : below(10);
            set(index, value_for(index));
        } else if (choice < 14) {
            out(0x7f00, below(256));
        } else if (choice < 17) {
            if (below(2) == 0) out(0xbc00, below(32));
            clock_.idle(TStates{8});
            video_.port_cycle(clock_.port_pulse(), 0xbe00 + 0x100 * below(2), 0xff, true);
        } else if (choice < 19) {
            video_.acknowledge(clock_.acknowledge_pulse());
        } else {
            video_.port_cycle(clock_.port_pulse(), below(0x10000), below(256), below(2) == 0);
        }
    }

    VideoEngine& video_;
    std::mt19937 random_;
    BusClock clock_;
    int longest_pause_ = 64;
    int largest_value_ = 8;
};

template <int PixelsPerClock, typename OtherTop = void>
void check_twins(int fields) {
    const int type = GENERATE(range(0, 5));
    const unsigned seed = Catch::rngSeed() + 10 * PixelsPerClock + type;
    CAPTURE(type, seed);
    MachineState machine = usual_machine(static_cast<CrtcType>(type), 64);
    std::ranges::generate(machine.memory.ram, std::mt19937{seed});
    VideoEngine video{machine.video,
                      machine.monitor,
                      VideoRam{machine.memory.ram},
                      {.engine = Engine::cosim, .pixels_per_clock = PixelsPerClock}};
    if constexpr (!std::is_void_v<OtherTop>)
        video.replace_rtl(std::make_unique<OpenVideo<OtherTop, PixelsPerClock>>(machine.video.crtc.type));

    RandomProgram{video, seed}.run_until(fields * field_time);
    if (video.mismatch()) FAIL(describe(*video.mismatch()));
    CHECK(video.now() >= (fields - 1) * field_time);
}

}  // namespace

TEST_CASE("Under 2,000 fields of random I/O the RTL at 16 pixels a clock equals the models") {
    check_twins<16>(2000);
}

TEST_CASE("Under random I/O the RTL at 1 pixel a clock equals the models, and so itself at 16") {
    check_twins<1>(100);
}

TEST_CASE("Under random I/O the RTL at 2, 4 and 8 pixels a clock equals the models") {
    SECTION("2") {
        check_twins<2, Vwidth2>(50);
    }
    SECTION("4") {
        check_twins<4, Vwidth4>(50);
    }
    SECTION("8") {
        check_twins<8, Vwidth8>(50);
    }
}
