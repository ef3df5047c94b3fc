#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "debug/wave/wave_file.hpp"

namespace tribeam {
namespace {

class VcdFile final : public WaveFile {
public:
    VcdFile(const std::filesystem::path& path, const WaveSignals& signals) : file_{path} {
        print("$version tribeam $end\n$timescale 1ps $end\n");
        signals.walk([&](const std::string& name) { print("$scope module {} $end\n", name); },
                     [&](std::uint32_t number, const std::string& name) {
                         const int bits = signals.all[number].bits;
                         bits_.push_back(bits);
                         codes_.push_back(code_for(number));
                         print("$var {} {} {} {} $end\n", bits == WaveSignals::text ? "string" : "wire",
                               std::max(bits, 1), codes_.back(), name);
                     },
                     [&] { print("$upscope $end\n"); });
        print("$enddefinitions $end\n");
    }

    void write(const Stretch& stretch) override {
        lines_.resize(stretch.grains());
        for (std::size_t signal = 0; signal < bits_.size(); ++signal) {
            for (const auto& [time, value] : stretch.changes[signal]) {
                std::string& lines = lines_[stretch.grain_at(time)];
                if (bits_[signal] == WaveSignals::text)
                    add_text(lines, stretch.texts[value]);
                else
                    add_digits(lines, value, bits_[signal]);
                lines.append(codes_[signal]) += '\n';
            }
        }
        for (std::size_t grain = 0; grain < lines_.size(); ++grain) {
            if (lines_[grain].empty()) continue;
            print("#{}\n", picoseconds(stretch.time_of(grain)));
            text_ += lines_[grain];
            lines_[grain].clear();
        }
        file_.append(text_);
        text_.clear();
    }

    void close(Instant end) override {
        print("#{}\n", picoseconds(end));
        file_.append(text_);
        file_.commit();
    }

private:
    static void add_text(std::string& lines, const std::string& text) {
        lines += 's';
        for (const char c : text) lines += c == ' ' ? "\\040" : c == '\\' ? "\\\\" : std::string{c};
        lines += ' ';
    }

    static void add_digits(std::string& lines, std::uint64_t value, int bits) {
        if (bits > 1) lines += 'b';
        for (int bit = bits - 1; bit >= 0; --bit) lines += static_cast<char>('0' + (value >> bit & 1));
        if (bits > 1) lines += ' ';
    }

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
    std::vector<int> bits_;
    std::vector<std::string> codes_;
    std::vector<std::string> lines_;  // for each grain of a stretch
    std::string text_;
};

}  // namespace

std::unique_ptr<WaveFile> make_vcd_file(const std::filesystem::path& path, const WaveSignals& signals) {
    return std::make_unique<VcdFile>(path, signals);
}

}  // namespace tribeam
