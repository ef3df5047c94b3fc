#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "debug/wave/wave_file.hpp"

namespace tribeam {
namespace {

class VcdFile final : public WaveFile {
public:
    VcdFile(const std::filesystem::path& path, const WaveSignals& signals) : file_{path}, signals_{signals} {
        print("$version tribeam $end\n$timescale 1ps $end\n");
        signals.walk([&](const std::string& name) { print("$scope module {} $end\n", name); },
                     [&](std::uint32_t number, const std::string& name) {
                         const int bits = signals.all[number].bits;
                         codes_.push_back(code_for(number));
                         print("$var {} {} {} {} $end\n", bits == WaveSignals::text ? "string" : "wire",
                               std::max(bits, 1), codes_.back(), name);
                     },
                     [&] { print("$upscope $end\n"); });
        print("$enddefinitions $end\n");
    }

    void write(Instant time, std::span<const Change> changes) override {
        print("#{}\n", picoseconds(time));
        for (const auto& [signal, value] : changes) {
            const int bits = signals_.all[signal].bits;
            if (bits == WaveSignals::text) {
                text_ += 's';
                for (const char c : signals_.texts[value])
                    text_ += c == ' ' ? "\\040" : c == '\\' ? "\\\\" : std::string{c};
            } else {
                if (bits > 1) text_ += 'b';
                for (int bit = bits - 1; bit >= 0; --bit)
                    text_ += static_cast<char>('0' + (value >> bit & 1));
            }
            if (bits != 1) text_ += ' ';
            text_.append(codes_[signal]) += '\n';
        }
        if (text_.size() < 1 << 16) return;
        file_.append(text_);
        text_.clear();
    }

    void close(Instant end) override {
        print("#{}\n", picoseconds(end));
        file_.append(text_);
        file_.commit();
    }

private:
    static std::string code_for(std::uint32_t number) {
        constexpr int letters = 26;
        return (number < letters ? "" : code_for(number / letters)) +
               static_cast<char>('A' + number % letters);
    }

    template <typename... Values>
    void print(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
    }

    DraftFile file_;
    const WaveSignals& signals_;
    std::vector<std::string> codes_;
    std::string text_;
};

}  // namespace

std::unique_ptr<WaveFile> make_vcd_file(const std::filesystem::path& path, const WaveSignals& signals) {
    return std::make_unique<VcdFile>(path, signals);
}

}  // namespace tribeam
