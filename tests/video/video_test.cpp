// `export` to .mp4 and .webm.

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>

#include "process/process.hpp"

namespace tribeam::test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

constexpr double field_seconds = 0.019968;
constexpr std::size_t picture_bytes = std::size_t{768} * 544 * 3;
const std::string boat = project_file("examples/sailing_boat.csv");

// Waits for 420 ms, and then starts a tone and makes the border white.
std::string flash_and_beep() {
    std::string code{"\xf3\x11\x60\xea\x1b\x7a\xb3\x20\xfb"};
    const auto out = [&](int port, int value) {
        code += fmt::format("\x01{:c}{:c}\xed\x49", static_cast<char>(value), static_cast<char>(port));
    };
    out(0xf7, 0x82);
    for (const auto& [number, value] : {std::pair{0, 100}, {7, 0x3e}, {8, 15}}) {
        for (const auto& [data, function] : {std::pair{number, 0xc0}, {value, 0x80}}) {
            out(0xf4, data);
            out(0xf6, function);
            out(0xf6, 0);
        }
    }
    out(0x7f, 0x10);
    out(0x7f, 0x4b);
    return code + "\x18\xfe";
}

struct Studio {
    ScratchFolder folder;

    [[nodiscard]] bool has_ffmpeg() const {
        if (Process{{"ffmpeg", "-version"}, folder.path()}.wait().status == 0) return true;
        WARN("SKIPPED: ffmpeg is not installed");
        return false;
    }

    [[nodiscard]] std::string output_of(const Words& command) const {
        const Outcome outcome = Process{command, folder.path()}.wait();
        CAPTURE(outcome.err);
        REQUIRE(outcome.status == 0);
        return outcome.out;
    }

    [[nodiscard]] std::string decoded(const std::string& file, const Words& format) const {
        return output_of(Words{"ffmpeg", "-v", "error", "-i", file} + format + Words{"-"});
    }

    [[nodiscard]] std::string pictures_in(const std::string& file) const {
        return decoded(file, {"-sws_flags", "neighbor+accurate_rnd+full_chroma_int", "-vsync", "0", "-f",
                              "rawvideo", "-pix_fmt", "rgb24"});
    }

    // With a script in ffmpeg's place, or with none, and with its temporary files in tmp.
    [[nodiscard]] Words environment_with(const std::string& script) const {
        for (const char* name : {"bin", "tmp"}) create_directory(folder / name);
        if (!script.empty())
            permissions(folder.write("bin/ffmpeg", "#!/bin/sh\nPATH=/usr/bin:/bin\n" + script),
                        fs::perms::owner_all);
        return {"PATH=" + (folder / "bin").string(), "TMPDIR=" + (folder / "tmp").string()};
    }
};

TEST_CASE_METHOD(Studio, "A video has every field of one loop, in a form that browsers play") {
    if (!has_ffmpeg()) return;
    const auto [extension, video, sound] = GENERATE(
        table<std::string, std::string, std::string>({{".mp4", "h264", "aac"}, {".WEBM", "vp9", "opus"}}));
    const std::string name = "a" + extension;
    const std::string awkward_name = "-pipe:%d" + extension;
    succeed(folder, {"export", boat, "-o", name});
    succeed(folder, {"export", boat, "--output=" + awkward_name});
    const std::string file = contents_of(folder / name);
    CHECK((file == contents_of(folder / awkward_name)));
    if (extension == ".mp4") CHECK(file.find("moov") < file.find("mdat"));

    const auto streams =
        nlohmann::json::parse(output_of({"ffprobe", "-show_streams", "-of", "json", name}))["streams"];
    REQUIRE(streams.size() == 2);
    CHECK(streams[0]["codec_name"] == video);
    CHECK(streams[0]["pix_fmt"] == "yuv420p");
    CHECK(streams[0]["r_frame_rate"] == "15625/312");
    CHECK(streams[1]["codec_name"] == sound);

    const Words run{"run", boat, "--headless", "--engine", "model", "--frames"};
    const auto frames =
        nlohmann::json::parse(succeed(folder, run + Words{"9", "--report", "-"}).out)["frames"];
    const auto fields =
        frames[8]["shown_at_field"].get<std::size_t>() - frames[4]["shown_at_field"].get<std::size_t>();
    const std::string pictures = pictures_in(name);
    REQUIRE(pictures.size() == fields * picture_bytes);

    succeed(folder, run + Words{"1", "--screenshot", "first.png"});
    const Image first = read_png(folder / "first.png");
    int far_off = 0;
    for (std::size_t i = 0; i < picture_bytes; ++i) {
        const auto wanted = static_cast<int>(first.pixels[i / 3] >> (16 - i % 3 * 8) & 0xff);
        if (std::abs(static_cast<std::uint8_t>(pictures[i]) - wanted) > 40) ++far_off;
    }
    CHECK(far_off < 100);
}

TEST_CASE_METHOD(Studio, "A video's sound starts in the field that it was made in") {
    if (!has_ffmpeg()) return;
    const std::string name = GENERATE("a.mp4", "a.webm");
    succeed(folder, {"export", folder.write("a.bin", flash_and_beep()), "--load", "0x8000", "--fields", "30",
                     "-o", name});

    const std::string pictures = pictures_in(name);
    REQUIRE(pictures.size() == 30 * picture_bytes);
    int field = 0;
    while (static_cast<std::uint8_t>(pictures.at((field + 1) * picture_bytes - 3)) < 0xe0) ++field;

    const std::string bytes = decoded(name, {"-ac", "1", "-ar", "48000", "-f", "s16le"});
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), bytes.size());
    const auto silence =
        std::ranges::find_if(samples, [](int sample) { return std::abs(sample) > 1500; }) - samples.begin();
    CHECK(silence / 48000.0 == Approx(0.420).margin(0.003));
    CHECK(field == static_cast<int>(0.420 / field_seconds));
    CHECK(samples.size() / 48000.0 == Approx(30 * field_seconds).margin(0.025));
}

TEST_CASE_METHOD(Studio, "When ffmpeg is missing or fails, one line says so and the old file stays") {
    const auto [script, cause] = GENERATE(table<std::string, std::string>(
        {{"", "needs the ffmpeg program"},
         {"echo Unknown encoder >&2; echo more >&2; exit 1", "ffmpeg failed: Unknown encoder"},
         {"head -c 700000 pictures >/dev/null; kill -KILL $$", "ffmpeg was ended"},
         {"test -e silent && exit 3; cat pictures >silent", "status 3"},
         {"test -e silent || cat pictures >silent", "left no video"}}));
    const auto old = folder.write("a.mp4", "old");
    const Outcome outcome = Process{{TRIBEAM_PROGRAM, "export", boat, "--fields", "3", "-o", old},
                                    folder.path(),
                                    environment_with(script)}
                                .wait();
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains(cause));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK(contents_of(old) == "old");
    CHECK(is_empty(folder / "tmp"));
}

TEST_CASE_METHOD(Studio, "Ctrl-C ends a video's export and leaves nothing, even while ffmpeg is stuck") {
    const std::string reading = GENERATE("", "cat pictures >/dev/null; ");
    const std::string script = fmt::format("{}touch '{}'; sleep 100", reading, (folder / "stuck").string());
    Process exporter{{TRIBEAM_PROGRAM, "export", boat, "--fields", "3", "-o", "a.webm"},
                     folder.path(),
                     environment_with(script)};
    REQUIRE(eventually([&] { return exists(folder / "stuck"); }));
    exporter.signal(SIGINT);
    CHECK(exporter.wait().status == 128 + SIGINT);
    CHECK_FALSE(exists(folder / "a.webm"));
    CHECK(is_empty(folder / "tmp"));
}

}  // namespace
}  // namespace tribeam::test
