// Snapshots, discs, tapes, binaries, screens, palettes and tunes.

#include "chips/disc/disc_system.hpp"
#include "fuzz/fuzz.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/disc_files.hpp"
#include "media/screen.hpp"
#include "media/snapshot.hpp"
#include "media/tape/tape_facts.hpp"
#include "media/tape/tape_file.hpp"
#include "scene/music/read_tune.hpp"
#include "session/disc_program.hpp"

namespace {

using namespace tribeam;

// Read a Track with long sectors, so that it runs through the gaps and IDs too.
void read_first_track(const Disc& disc) {
    DiscSystemState state;
    state.drives[0].disc = disc;
    leave_as_amsdos_does(state);
    DiscSystem system{state};
    for (const int byte : {0x42, 0, 0, 0, 1, 4, 2, 0x2a, 0xff}) system.write_data(byte);
    for (; system.is_busy(); system.run(Microseconds{30})) system.read_data();
}

}  // namespace

void tribeam::test::fuzz(const Bytes& input) {
    attempt([&] {
        encode_snapshot(decode_snapshot("a.sna", input, std::nullopt, quietly), SnapshotVersion::v3);
    });
    attempt([&] {
        const Disc disc = decode_disc("a.dsk", input);
        program_on(disc, "a.dsk");
        decode_disc("b.dsk", encode_disc(disc));
        read_first_track(disc);
    });
    attempt([&] { facts_of(*decode_tape("a.cdt", input, quietly)); });
    attempt([&] { amsdos_data("a.bin", input); });
    attempt([&] { read_tune(as_file("a.ym", input), quietly); });
    attempt([&] {
        MachineState machine = usual_machine(CrtcType::um6845r, 64);
        as_file("a.pal", input);
        load_screen(as_file("a.scr", input), {}, machine, quietly);
    });
}
