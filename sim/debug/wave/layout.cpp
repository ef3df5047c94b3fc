#include "debug/wave/layout.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>

#include "base/console.hpp"
#include "base/files.hpp"

namespace tribeam {
namespace {

std::filesystem::path layout_beside(std::filesystem::path waveform) {
    return waveform.replace_extension(".gtkw");
}

// Our first line. GTKWave skips it, and leaves it out when it saves. Any other edit spoils its checksum.
std::string seal_for(std::string_view rest) {
    return fmt::format("[*] tribeam replaces this layout until it is changed. Checksum: {:08x}\n",
                       libdeflate_crc32(0, rest.data(), rest.size()));
}

bool is_users_own(const std::filesystem::path& layout) {
    constexpr std::size_t more_than_ours_bytes = 1 << 16;
    std::error_code ignored;
    if (!exists(layout, ignored)) return false;
    const Bytes bytes = peek_file(layout, more_than_ours_bytes);
    const std::string text{bytes.begin(), bytes.end()};
    return !text.starts_with(seal_for(text.substr(text.find('\n') + 1)));
}

std::string gtkwave_layout(const std::filesystem::path& waveform, const WaveSignals& signals, Instant start,
                           Instant focus) {
    constexpr std::chrono::microseconds lead{16};
    // A name with a line break in it would add lines of its own.
    std::string name = std::filesystem::absolute(waveform).string();
    std::ranges::replace(name, '\n', '?');
    std::string text = fmt::format(
        "[dumpfile] \"{}\"\n[timestart] {}\n[size] 1500 1000\n*-22.3 {}\n[sst_width] 190\n[signals_width] "
        "250\n",
        name, picoseconds(std::max(start, focus - lead)), picoseconds(focus));
    const auto group = [&](const std::string& title, const std::string& scopes,
                           std::initializer_list<const char*> names) {
        text += fmt::format("@200\n-{}\n", title);
        for (const char* signal_name : names) {
            const auto signal =
                std::ranges::find(signals.all, "tribeam." + scopes + signal_name, &WaveSignals::Signal::path);
            if (signal == signals.all.end()) continue;
            const bool is_count = scopes == "beam." || signal_name[0] == 'c';
            const char* flags = signal->bits <= 1 ? "28"
                                : is_count        ? "24"
                                                  : "22";  // binary, decimal, hexadecimal
            text += fmt::format("@{}\n{}{}\n", flags, signal->path,
                                signal->bits > 1 ? fmt::format("[{}:0]", signal->bits - 1) : "");
        }
    };
    group("Beam", "beam.", {"field", "line", "us"});
    group("Z80", "z80.",
          {"symbol", "instruction", "pc", "addr", "data", "m1_n", "mreq_n", "iorq_n", "rd_n", "wr_n",
           "wait_n", "int_n"});
    group("RTL", "rtl.", {"mismatch", "hsync", "vsync", "de", "ma", "ra", "rgb", "sync"});
    group("Model", "model.", {"hsync", "vsync", "de", "ma", "ra", "rgb", "sync", "c0", "c4", "c9"});
    group("PPI", "ppi.", {"port_a", "port_b", "port_c"});
    group("Sound", "psg.", {"index", "out_a", "out_b", "out_c"});
    group("Disc", "fdc.", {"motor", "index", "rqm", "exm", "data", "r"});
    return text;
}

}  // namespace

void check_layout_writable(const std::filesystem::path& waveform) {
    if (const std::filesystem::path layout = layout_beside(waveform); !is_users_own(layout))
        check_writable(layout);
}

void write_layout(const std::filesystem::path& waveform, const WaveSignals& signals, Instant start,
                  Instant focus) {
    const std::filesystem::path layout = layout_beside(waveform);
    if (is_users_own(layout))
        return warn(layout.string() + " is kept, as it may be your own layout; delete it to get a new one");
    const std::string text = gtkwave_layout(waveform, signals, start, focus);
    write_file(layout, seal_for(text) + text);
}

}  // namespace tribeam
