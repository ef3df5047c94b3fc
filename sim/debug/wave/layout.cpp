#include "debug/wave/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tribeam {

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

}  // namespace tribeam
