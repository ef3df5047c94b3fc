#include "media/screen.hpp"

#include "base/colours.hpp"
#include "media/disc/amsdos.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t file_limit = 64 * 1024;
// The last 48 bytes of a page are never displayed, and many programs leave them out.
constexpr std::size_t shortest_screen = block_size - 48;
constexpr std::uint8_t black_ink = 0;
constexpr std::uint8_t white_ink = 26;

// Blocks of "MJH", a length, and data in which 01 n v is n copies of v.
Bytes unpack(ByteReader& reader) {
    Bytes screen;
    while (screen.size() < block_size && starts_with(reader.rest(), "MJH")) {
        reader.take(3, "a block's mark");
        const std::size_t end = screen.size() + reader.number(2, "a block's length");
        while (screen.size() < end) {
            const std::uint8_t byte = reader.number(1, "a packed block");
            const std::size_t count = byte == 1 ? (reader.number(1, "a run's length") + 255) % 256 + 1 : 1;
            screen.insert(screen.end(), count, byte == 1 ? reader.number(1, "a run's value") : byte);
        }
        screen.resize(end);
    }
    return screen;
}

PaletteFile read_palette(const fs::path& path) {
    const Bytes file = read_file(path, file_limit);
    const ByteView palette = amsdos_data(path.string(), file).take(239, "an Art Studio palette");
    if (palette[0] > 3) {
        throw InputError{path.string(), fmt::format("not an Art Studio palette: its mode is {}", palette[0])};
    }
    PaletteFile read{path, palette[0]};
    // Each pen has twelve colours to animate through, and a still picture uses the first.
    for (std::size_t pen = 0; pen < read.inks.size(); ++pen) read.inks[pen] = palette[3 + 12 * pen] & 0x1f;
    return read;
}

}  // namespace

ScreenFile read_screen(const fs::path& path) {
    const Bytes file = read_file(path, file_limit);
    ByteReader data = amsdos_data(path.string(), file);
    Bytes screen =
        starts_with(data.rest(), "MJH") ? unpack(data) : Bytes{data.rest().begin(), data.rest().end()};
    if (screen.size() < shortest_screen || screen.size() > block_size) {
        throw InputError{path.string(),
                         fmt::format("{} bytes of picture, and a CPC screen has {}: cut short, or not one",
                                     screen.size(), block_size)};
    }
    ScreenFile read{std::move(screen)};
    if (const std::optional<fs::path> palette = find_in_any_case(fs::path{path}.replace_extension(".pal")))
        read.palette = read_palette(*palette);
    return read;
}

void load_screen(const fs::path& path, std::optional<int> mode, MachineState& machine, const Warn& warn) {
    const auto [page, palette] = read_screen(path);
    std::ranges::copy(page, machine.memory.ram.begin() + 0xc000);
    GateArrayState& gate_array = machine.video.gate_array;
    if (palette) {
        gate_array.inks = palette->inks;
    } else if (mode == 2) {
        // As Volumes shows its pictures.
        gate_array.inks.fill(hardware_colour_of(black_ink));
        gate_array.inks[1] = hardware_colour_of(white_ink);
    } else if (!mode) {
        warn(path.string() +
             ": no .pal file beside it, so it is shown in mode 1 with the usual inks; "
             "--mode gives another, and a picture from Volumes needs --mode 2");
    }
    gate_array.mode = mode.value_or(palette ? palette->mode : gate_array.mode);
    gate_array.rmr = (gate_array.rmr & ~3) | gate_array.mode;
}

}  // namespace tribeam
