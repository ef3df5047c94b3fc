// Snapshots, discs, binaries, screens and palettes.

#include "fuzz/fuzz.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/disc_files.hpp"
#include "media/screen.hpp"
#include "media/snapshot.hpp"

void tribeam::test::fuzz(const Bytes& input) {
    attempt([&] {
        encode_snapshot(decode_snapshot("a.sna", input, std::nullopt, quietly), SnapshotVersion::v3);
    });
    attempt([&] { files_on("a.dsk", decode_disc("a.dsk", input), quietly); });
    attempt([&] { amsdos_data("a.bin", input); });
    attempt([&] {
        MachineState machine = usual_machine(CrtcType::um6845r, 64);
        as_file("a.pal", input);
        load_screen(as_file("a.scr", input), machine, quietly);
    });
}
