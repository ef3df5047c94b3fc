#pragma once

// A file of Longshot's CPC Script Language (CSL 1.1), as the steps that it asks of a machine.

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/input_error.hpp"
#include "chips/cpc_model.hpp"
#include "chips/keyboard.hpp"
#include "chips/time.hpp"

namespace tribeam::csl {

struct Reset {
    bool is_hard = true;
};
struct SelectCrtc {
    int type = 0;
};
struct SelectModel {
    CpcModel model{};
};
struct SelectRam {
    int kb = 0;
};
struct FitRom {
    std::optional<int> upper;  // otherwise it is the lower ROM
    std::filesystem::path file;
};
struct LoadSnapshot {
    std::filesystem::path file;
    bool is_own = false;  // an earlier step saves it
};
// These need a new board.
using Refit = std::variant<Reset, SelectCrtc, SelectModel, SelectRam, FitRom, LoadSnapshot>;

struct InsertDisc {
    int drive = 0;
    std::filesystem::path file;
};
struct InsertTape {
    std::filesystem::path file;
};
enum class TapeKey : std::uint8_t { play, stop, rewind };

struct Stroke {
    KeyMatrix keys;
    Microseconds down{};
    Microseconds then_up{};
};
struct Type {
    std::vector<Stroke> strokes;
};

struct Wait {
    Microseconds time{};
};
enum class Event : std::uint8_t { motor_off, vsync, ssm_0000 };
struct WaitFor {
    Event event{};
    std::int64_t count = 1;
};

// Where the files that the program asks for go, from this step on.
struct Naming {
    std::filesystem::path screenshot_folder{};
    std::optional<std::filesystem::path> screenshot{};
    std::optional<std::filesystem::path> snapshot{};
    int snapshot_version = 3;
};
struct SaveScreenshot {
    std::filesystem::path file;
};
struct SaveSnapshot {
    std::filesystem::path file;
};

using Action = std::variant<Refit, InsertDisc, InsertTape, TapeKey, Type, Wait, WaitFor, Naming,
                            SaveScreenshot, SaveSnapshot>;

struct Place {
    std::string file;
    int line = 0;
    std::string instruction{};
    std::string version{};  // that the file claims

    // "a.csl:12"
    [[nodiscard]] std::string name() const { return file + ":" + std::to_string(line); }
    // With all that the standard wants a user to be told.
    [[nodiscard]] InputError error(const std::string& cause) const;
};

struct Step {
    Place place;
    Action action;

    [[nodiscard]] bool takes_time() const {
        return holds_alternative<Type>(action) || holds_alternative<Wait>(action) ||
               holds_alternative<WaitFor>(action);
    }
};

struct Script {
    std::vector<Step> steps;                   // with those of the scripts that it loads
    std::vector<std::filesystem::path> files;  // all that it reads, itself included

    template <typename Kind>
    [[nodiscard]] bool has() const {
        for (const Step& step : steps) {
            if (holds_alternative<Kind>(step.action)) return true;
        }
        return false;
    }
};

// Every file that it names must be there. Throws InputError.
Script read_script(const std::filesystem::path& path, const Warn& warn);

}  // namespace tribeam::csl
