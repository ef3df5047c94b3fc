// DSK files. The images are put together here from the format's description, and not by our own writer.

#include <random>

#include "disc/controller.hpp"
#include "media/disc/disc_files.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

struct StoredSector {
    int r = 1;
    int n = 2;
    Bytes data = counting(r, 128 << n);
    int st1 = 0;
    int st2 = 0;
};

Bytes padded(Bytes bytes, std::size_t multiple = 256) {
    bytes.resize((bytes.size() + multiple - 1) / multiple * multiple);
    return bytes;
}

Bytes signed_with(std::string_view signature, std::size_t size) {
    return padded({signature.begin(), signature.end()}, size);
}

Bytes stored_track(const std::vector<StoredSector>& sectors) {
    Bytes header = signed_with("Track-Info\r\n", 0x18);
    header[0x14] = sectors.front().n;
    header[0x15] = sectors.size();
    header[0x16] = 0x10;
    Bytes data;
    for (const auto& [r, n, bytes, st1, st2] : sectors) {
        const int size = static_cast<int>(bytes.size());
        for (const int value : {0, 0, r, n, st1, st2, size & 0xff, size >> 8}) header.push_back(value);
        data = data + bytes;
    }
    return padded(padded(header) + data);
}

Bytes extended_image(const std::vector<Bytes>& tracks, int sides = 1) {
    Bytes file = signed_with("EXTENDED CPC DSK File\r\nDisk-Info\r\n", 256);
    file[0x30] = tracks.size() / sides;
    file[0x31] = sides;
    for (std::size_t n = 0; n < tracks.size(); ++n) file[0x34 + n] = tracks[n].size() / 256;
    return std::accumulate(tracks.begin(), tracks.end(), file,
                           [](const Bytes& a, const Bytes& b) { return a + b; });
}

std::vector<StoredSector> numbered_sectors(int count, int n) {
    std::vector<StoredSector> sectors;
    for (int r = 1; r <= count; ++r) sectors.push_back({r, n});
    return sectors;
}

std::string refusal_of(const Bytes& file) {
    try {
        decode_disc("a.dsk", file);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

TEST_CASE("A track of more than 29 sectors has a second page of header, and its data starts after that") {
    const int count = GENERATE(29, 30, 32, 64);
    const Disc disc = decode_disc("a.dsk", extended_image({stored_track(numbered_sectors(count, 0))}));
    REQUIRE(std::ssize(disc.track(0).sectors) == count);
    Controller fdc{disc};
    for (const int r : {1, count}) CHECK(fdc.transfer(read_data, r, r, {}, 0).data == counting(r, 128));
}

TEST_CASE("A track whose declared size is shorter than its data is read whole, and so is the next") {
    Bytes file = extended_image({stored_track(numbered_sectors(9, 2)), stored_track({{.r = 77}})});
    file[0x34] -= 4;
    const Disc disc = decode_disc("a.dsk", file);
    CHECK(disc.track(0).sectors.at(8).data == counting(9));
    CHECK(disc.track(1).sectors.at(0).data == counting(77));
}

TEST_CASE("A sector that its track has no room for reads with a data error, and never from the next track") {
    Bytes cut = stored_track(numbered_sectors(2, 2));
    cut.resize(cut.size() - 256);
    const Disc disc = decode_disc("a.dsk", extended_image({cut, stored_track({{.r = 77}})}));
    const auto reply = Controller{disc}.transfer(read_data, 2, 2);
    CHECK(reply.status() == Bytes{0x40, 0x20, 0x20});
    CHECK(reply.data == counting(2, 256) + Bytes(256, 0x4e));
}

TEST_CASE("A sector's stored status comes back from the controller") {
    const auto [st1, st2] =
        GENERATE(table<int, int>({{0x20, 0x20}, {0x20, 0}, {0x01, 0x01}, {0, 0x40}, {0x20, 0x60}}));
    const Disc disc = decode_disc("a.dsk", extended_image({stored_track({{.st1 = st1, .st2 = st2}})}));
    const Bytes result = Controller{disc}.transfer(read_data, 1, 1).result;
    CHECK(result.at(1) == st1);
    CHECK(result.at(2) == st2);
}

TEST_CASE("Stored gap bytes are what an over-long read finds after the sector") {
    const Bytes with_gap = counting(1) + Bytes{0x12, 0x34} + Bytes(10, 0xf7);
    const Disc disc = decode_disc("a.dsk", extended_image({stored_track({{.data = with_gap}, {.r = 2}})}));
    Controller fdc{disc};
    CHECK(fdc.transfer(read_data, 1, 1).status() == went_well);
    const Bytes read = fdc.transfer(read_a_track, 1, 1, {}, 3).data;
    CHECK(Bytes(read.begin(), read.begin() + with_gap.size()) == with_gap);
}

TEST_CASE("Two sides of 80 cylinders lie side by side in the file, and a size of 0 is an unformatted track") {
    std::vector<Bytes> tracks(160);
    for (int n = 0; n < 160; ++n) tracks[n] = n == 3 ? Bytes{} : stored_track({{.r = n}});
    const Disc disc = decode_disc("a.dsk", extended_image(tracks, 2));
    CHECK(disc.track(1, 1).sectors.empty());
    Controller fdc{disc};
    fdc.move_head({0x0f, 0, 79});
    CHECK(fdc.command({read_id, 0}).result.at(5) == 158);
    CHECK(fdc.command({read_id, 4}).result.at(5) == 159);
}

TEST_CASE("A standard image has one size for all its tracks, and for all the sectors of a track") {
    Bytes file = signed_with("MV - CPCEMU Disk-File\r\nDisk-Info\r\n", 256);
    const Bytes track = stored_track({{}, {.r = 2, .n = 1, .data = padded(counting(2, 256), 512)}, {.r = 3}});
    file[0x30] = 2;
    file[0x31] = 1;
    file[0x33] = track.size() / 256;
    const Disc disc = decode_disc("a.dsk", file + track + track);
    CHECK_FALSE(disc.is_extended);
    CHECK(disc.track(1).sectors.at(1).data == counting(2, 256));
    CHECK(disc.track(1).sectors.at(2).data == counting(3));
}

TEST_CASE("An image that ends after a whole track is read with a warning") {
    Bytes file = extended_image({stored_track({{}}), stored_track({{}})});
    file.resize(0x400);
    std::string said;
    const Disc disc = decode_disc("a.dsk", file, [&](const std::string& warning) { said += warning; });
    CHECK(disc.track(0).sectors.size() == 1);
    CHECK(said == "a.dsk: cut short after 1 of its 2 tracks; the rest are unformatted");
}

TEST_CASE("A damaged or foreign image is refused with the place and the cause") {
    using Catch::Contains;
    const Bytes good = extended_image({stored_track({{}}), stored_track({{}})});
    const auto with = [&](std::size_t place, std::uint8_t value) {
        Bytes file = good;
        file.at(place) = value;
        return file;
    };
    CHECK(refusal_of(good) == "accepted");
    CHECK_THAT(refusal_of({good.begin(), good.end() - 1}), Contains("cut short: track 1"));
    CHECK_THAT(refusal_of({good.begin(), good.begin() + 99}), Contains("the disc's header"));
    CHECK_THAT(refusal_of(with(0x400, 'x')), Contains("track 1 has no Track-Info"));
    CHECK_THAT(refusal_of(with(0x31, 3)), Contains("2 tracks on 3 sides"));
    CHECK_THAT(refusal_of(with(0x30, 205)), Contains("205 tracks"));
    CHECK_THAT(refusal_of(signed_with("HXCPICFE", 1024)), Contains("an HFE disc image"));
    CHECK_THAT(refusal_of(Bytes(184'320, 0xe5)), Contains("no DSK signature"));
}

TEST_CASE("Whatever is formatted and written, the saved image gives the same disc back") {
    std::mt19937 random{Catch::rngSeed()};
    const auto below = [&](int limit) { return static_cast<std::uint8_t>(random() % limit); };
    Controller fdc{plain_disc(3)};
    for (int turn = 0; turn < 12; ++turn) {
        fdc.move_head({0x0f, 0, below(4)});
        const std::uint8_t count = 1 + below(34);
        Bytes ids;
        for (std::uint8_t r = 1; r <= count; ++r) ids = ids + Bytes{0, 0, r, below(4)};
        fdc.command(
            {format_a_track, 0, below(3), count, static_cast<std::uint8_t>(1 + below(60)), below(256)}, ids);
        fdc.transfer(turn % 2 == 0 ? write_data : write_deleted, count, count, counting(turn, 1024),
                     ids.back());
        const Disc& disc = fdc.drive().disc.value();
        REQUIRE(decode_disc("a.dsk", encode_disc(disc)) == disc);
    }
}

TEST_CASE("A directory is found past a decoy sector with the same number") {
    Disc disc = disc_with("", {{"A.TXT", counting(1)}});
    std::vector<Sector>& sectors = disc.track_to_change(0).sectors;
    sectors.insert(sectors.begin(), {.id = {0, 0, 0xc1, 1}, .data = Bytes(600, 0xf7)});
    const std::vector<DiscFile> files = files_on("", disc, [](const std::string& warning) { FAIL(warning); });
    REQUIRE(files.size() == 1);
    CHECK(files[0].contents == counting(1));
}

TEST_CASE("A disc boots with |CPM only if its first sector holds code") {
    const auto boots_with = [](const Bytes& sector) {
        return is_system_disc(
            decode_disc("a.dsk", extended_image({stored_track({{.r = 0x41, .data = sector}})})));
    };
    CHECK(boots_with(counting(1)));
    CHECK_FALSE(boots_with(Bytes(512, 0xe5)));
    // libdsk describes the format there, as the PCW does.
    CHECK_FALSE(boots_with(Bytes{1, 0, 40, 9, 2, 2, 3, 2, 0x2a, 0x52} + Bytes(502, 0xe5)));
}

}  // namespace tribeam::test
