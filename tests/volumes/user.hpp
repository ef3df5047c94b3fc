#pragma once

#include <catch2/catch.hpp>
#include <numeric>

#include "board/machine.hpp"
#include "chips/typist.hpp"
#include "debug/frame_recorder.hpp"
#include "resident/folder_disc.hpp"
#include "resident/resident.hpp"
#include "support/test_files.hpp"
#include "volumes/screen.hpp"

namespace tribeam::test {

// Someone at a 64 KB CPC. Its system's memory and registers hold marks, which every call of it checks.
class User final : public Observer {
public:
    explicit User(Resident program = Resident::volumes)
        : symbols{resident_symbols(program)},
          start_{marked(resident_machine(program, CrtcType::um6845r, 64))},
          machine{start_, {.engine = Engine::model}},
          recorder{machine, symbols} {
        machine.connect(typist_);
        machine.observe(*this);
        for (const char* label : {"key_wait", "answered", "drawn"}) {
            if (symbols.contains(label)) machine.probe(symbols.at(label));
        }
        for (const std::uint16_t vector : FolderDisc::vectors) {
            machine.serve(vector, [this](Z80State& cpu, Memory& memory) {
                CHECK((cpu.bc_alt == start_.cpu.bc_alt && cpu.af_alt == start_.cpu.af_alt));
                cpu.ix = cpu.iy = 0xdead;
                disc_.serve(cpu, memory);
            });
        }
    }

    // Returns when the program waits for another key.
    void type(const std::string& keys) {
        press(keys);
        const std::int64_t deadline = machine.fields() + 20'000;
        for (is_idle_ = false; !is_idle_; machine.run_field()) REQUIRE(machine.fields() < deadline);
    }
    void press(const std::string& keys) { typist_ = Typist{keys}; }
    void wait(int fields) {
        while (fields-- > 0) machine.run_field();
    }

    Bytes ram(std::size_t address, std::size_t count) {
        const Bytes all = machine.state().memory.ram;
        return {all.begin() + address, all.begin() + address + count};
    }
    Bytes page() { return ram(machine.state().video.crtc.r[12] << 10, block_size); }
    Screen screen() { return Screen{page()}; }

    // Read back through the program's own font.
    std::string text() {
        const Bytes font = ram(symbols.at("font"), 64 * 7);
        const Bytes shown = page();
        std::string text;
        for (int cell = 0; cell < 80 * 25; ++cell) {
            const auto matches = [&](int glyph) {
                for (int line = 0; line < 7; ++line) {
                    const int dots = font[7 * glyph + line];
                    if (shown[cell + 2048 * line] != (dots << 1 | dots << 2)) return false;
                }
                return true;
            };
            int glyph = 63;
            while (glyph > 0 && !matches(glyph)) --glyph;
            text += static_cast<char>(' ' + glyph);
        }
        return text;
    }

    bool system_is_intact() {
        const auto same = [&](std::size_t from, std::size_t to) {
            return std::ranges::equal(ram(from, to - from),
                                      std::span{start_.memory.ram}.subspan(from, to - from));
        };
        return same(0, 0x40) && same(0xa700, 0xc000);
    }

    Microseconds last_reached(const char* label) { return reached_.at(symbols.at(label)); }

    const ScratchFolder folder;
    const Symbols symbols;
    std::string warnings;

private:
    static MachineState marked(MachineState state) {
        state.cpu.bc_alt = 0x7f8e;
        state.cpu.af_alt = 0x1234;
        std::iota(state.memory.ram.begin() + 0x40, state.memory.ram.begin() + 0x4000, 1);
        std::iota(state.memory.ram.begin() + 0x8000, state.memory.ram.begin() + 0xbb00, 1);
        return state;
    }

    void on_probe(std::uint16_t address, Microseconds time) override {
        reached_[address] = time;
        if (address == symbols.at("key_wait") && typist_.has_finished()) is_idle_ = true;
    }

    Typist typist_{""};
    FolderDisc disc_{folder.path(), [this](const std::string& line) { warnings += line + '\n'; }};
    MachineState start_;
    std::map<std::uint16_t, Microseconds> reached_;
    bool is_idle_ = false;

public:
    Machine machine;
    const FrameRecorder recorder;
};

}  // namespace tribeam::test
