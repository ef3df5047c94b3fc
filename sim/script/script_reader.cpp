#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/files.hpp"
#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "script/key_text.hpp"
#include "script/script_line.hpp"
#include "script/script_paths.hpp"

namespace tribeam::csl {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_text_bytes = 1 << 20;
constexpr std::size_t most_files = 1000;
constexpr std::size_t deepest_nesting = 64;
constexpr std::size_t longest_name = 255;
constexpr std::chrono::days longest_script{30};  // its picoseconds fit in 63 bits

fs::path with_extension(fs::path path, const char* extension) {
    if (lower_case_extension(path) != extension) path += extension;
    return path;
}

Microseconds delay_from(Line& line) {
    return Microseconds{line.number("microseconds", 0, Microseconds{longest_script}.count())};
}

std::string folder_from(Line& line) {
    std::string name = line.word("a name");
    if (name.size() > longest_name)
        throw line.place().error(fmt::format("the name is longer than {} bytes", longest_name));
    return name;
}

std::string name_from(Line& line) {
    std::string name = folder_from(line);
    if (!host_path(name).has_filename()) throw line.place().error("it needs a file's name");
    return name;
}

// Folders, names and delays hold from their line on, through the scripts that are loaded.
class Reader {
public:
    explicit Reader(const Warn& warn) : warn_{warn} {}

    Script read(const fs::path& path) && {
        const Bytes bytes = read_file(path, most_text_bytes);
        text_bytes_ = bytes.size();
        script_.files.push_back(path);
        read_lines(path, plain_text_of(path.string(), bytes));
        return std::move(script_);
    }

private:
    struct OpenScript {
        fs::path path;
        std::string version{};
    };

    void read_lines(const fs::path& path, std::string_view text) {
        open_.push_back({path});
        // CP/M and DOS end a text with Ctrl-Z.
        text = text.substr(0, text.find('\x1a'));
        for (int number = 1; !text.empty(); ++number) {
            const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
            Line line{{path.string(), number, {}, open_.back().version}, text.substr(0, length)};
            text.remove_prefix(length);
            if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
            if (line.place().instruction.empty()) continue;
            obey(line);
            line.end();
        }
        open_.pop_back();
    }

    void obey(Line& line) {
        const std::string& instruction = line.place().instruction;
        if (instruction == "csl_version") {
            open_.back().version = printable(line.word("a version"), 8);
        } else if (instruction == "csl_load" || instruction == "cls_load") {
            // The second spelling is in scripts that the standard's author has published.
            load_script(line);
        } else if (!read_machine(line) && !read_media(line) && !read_keys(line) && !read_wait(line) &&
                   !read_export(line)) {
            throw line.place().error("there is no such instruction");
        }
    }

    bool read_machine(Line& line) {
        const Place& place = line.place();
        if (place.instruction == "reset") {
            add(line, Reset{!line.has_more() || line.choice({"soft", "hard"}) == 1});
        } else if (place.instruction == "crtc_select") {
            const int choice = line.choice({"0", "1", "2", "3", "4", "1A", "1B"});
            add(line, SelectCrtc{choice > 4 ? 1 : choice});
        } else if (place.instruction == "gate_array") {
            if (line.choice({"40010", "40007", "40008"}) != 0)
                throw place.error("tribeam has only the 40010");
        } else if (place.instruction == "cpc_model") {
            const int choice = line.choice({"0", "1", "2", "4", "5", "6"});
            if (choice > 2) throw place.error("tribeam has no Plus or GX4000");
            add(line, SelectModel{static_cast<CpcModel>(choice)});
        } else if (place.instruction == "memory_exp") {
            const int choice = line.choice({"0", "4", "1", "2", "3"});
            if (choice > 1) throw place.error("tribeam has only expansions 0 (128 KB) and 4 (512 KB)");
            add(line, SelectRam{choice == 0 ? 128 : 576});
        } else if (place.instruction == "rom_dir") {
            rom_prefix_ = folder_from(line);
        } else if (place.instruction == "rom_config") {
            const int kind = line.choice({"L", "U", "C", "M"});
            if (kind > 1) throw place.error("tribeam has no cartridge slot and no Multiface");
            const int number = static_cast<int>(line.number("a ROM's number", 0, kind == 0 ? 0 : 255));
            add(line, FitRom{kind == 0 ? std::nullopt : std::optional{number},
                             input(line, rom_prefix_, name_from(line))});
        } else {
            return false;
        }
        return true;
    }

    bool read_media(Line& line) {
        const std::string& instruction = line.place().instruction;
        if (instruction == "disk_insert") {
            const int drive = !line.takes("A") && line.takes("B") ? 1 : 0;
            const bool is_quoted = line.is_at_quote();
            const std::string name = name_from(line);
            if (!is_quoted && name.size() == 1) throw line.place().error("the drives are A and B");
            add(line, InsertDisc{drive, input(line, disc_prefix_, name)});
        } else if (instruction == "disk_dir") {
            disc_prefix_ = folder_from(line);
        } else if (instruction == "tape_insert") {
            add(line, InsertTape{input(line, tape_prefix_, name_from(line))});
        } else if (instruction == "tape_dir") {
            tape_prefix_ = folder_from(line);
        } else if (instruction == "tape_play") {
            add(line, TapeKey::play);
        } else if (instruction == "tape_stop") {
            add(line, TapeKey::stop);
        } else if (instruction == "tape_rewind") {
            add(line, TapeKey::rewind);
        } else if (instruction == "snapshot_load") {
            load_snapshot(line);
        } else {
            return false;
        }
        return true;
    }

    bool read_keys(Line& line) {
        const std::string& instruction = line.place().instruction;
        if (instruction == "key_delay") {
            read_key_delays(line);
        } else if (instruction == "key_output") {
            type(line, [&](KeyWriter& keys) { keys.add_coded(line.key_text(), line.place()); });
        } else if (instruction == "key_from_file") {
            const Bytes bytes = text_file(line, input(line, {}, name_from(line)));
            type(line, [&](KeyWriter& keys) { keys.add_plain(text_of(bytes)); });
        } else {
            return false;
        }
        return true;
    }

    bool read_wait(Line& line) {
        const std::string& instruction = line.place().instruction;
        if (instruction == "wait") {
            const Microseconds time = delay_from(line);
            pass(line, time);
            add(line, Wait{time});
        } else if (instruction == "wait_driveonoff") {
            add(line, WaitFor{Event::motor_off, line.has_more() ? line.number("a count", 1, 65'535) : 1});
        } else if (instruction == "wait_vsyncoffon") {
            add(line, WaitFor{Event::vsync});
        } else if (instruction == "wait_ssm0000") {
            add(line, WaitFor{Event::ssm_0000});
        } else {
            return false;
        }
        return true;
    }

    bool read_export(Line& line) {
        const std::string& instruction = line.place().instruction;
        if (instruction == "screenshot" || instruction == "snapshot") {
            save(line);
            return true;
        }
        if (instruction == "screenshot_name") {
            screenshot_name_ = name_from(line);
        } else if (instruction == "screenshot_dir") {
            naming_.screenshot_folder = host_path(folder_from(line));
        } else if (instruction == "snapshot_name") {
            snapshot_name_ = name_from(line);
        } else if (instruction == "snapshot_dir") {
            snapshot_prefix_ = folder_from(line);
        } else if (instruction == "snapshot_version") {
            naming_.snapshot_version = static_cast<int>(line.number("a version", 1, 3));
        } else {
            return false;
        }
        if (screenshot_name_) naming_.screenshot = screenshot_path(*screenshot_name_);
        if (snapshot_name_) naming_.snapshot = snapshot_path(*snapshot_name_);
        add(line, naming_);
        return true;
    }

    // The standard has two numbers at the most. Published scripts have three, and the first is the press.
    void read_key_delays(Line& line) {
        const Microseconds first = delay_from(line);
        const Microseconds second = line.has_more() ? delay_from(line) : first;
        delays_ = line.has_more() ? KeyDelays{first, second, delay_from(line), {}}
                                  : KeyDelays::with_pauses(first, second);
    }

    void type(const Line& line, const std::function<void(KeyWriter&)>& write) {
        // The pause after a stroke depends on the next, which may be on the next line.
        Type* const earlier = script_.steps.empty() ? nullptr : get_if<Type>(&script_.steps.back().action);
        std::vector<Stroke> strokes;
        if (earlier != nullptr) strokes.push_back(earlier->strokes.back());
        KeyWriter writer{strokes, delays_};
        write(writer);
        if (earlier != nullptr) {
            earlier->strokes.back() = strokes.front();
            strokes.erase(strokes.begin());
        }
        if (writer.has_skipped() && !std::exchange(has_warned_of_keys_, true))
            warn_(line.place().name() + ": characters that the CPC has no key for are skipped");
        for (const Stroke& stroke : strokes) pass(line, stroke.down + stroke.then_up);
        if (!strokes.empty()) add(line, Type{std::move(strokes)});
    }

    void save(Line& line) {
        if (line.has_more() && line.choice({"vsync"}) == 0) add(line, WaitFor{Event::vsync});
        if (line.place().instruction == "screenshot") {
            return add(line,
                       SaveScreenshot{screenshot_path(
                           screenshot_name_ ? *screenshot_name_
                                            : fmt::format("screenshot_{:04}", ++unnamed_screenshots_))});
        }
        const fs::path file = snapshot_path(
            snapshot_name_ ? *snapshot_name_ : fmt::format("snapshot_{:04}", ++unnamed_snapshots_));
        own_snapshots_[in_lower_case(file.lexically_normal())] = file;
        add(line, SaveSnapshot{file});
    }

    void load_snapshot(Line& line) {
        const std::string name = name_from(line);
        const auto own = own_snapshots_.find(in_lower_case(snapshot_path(name).lexically_normal()));
        if (own != own_snapshots_.end()) return add(line, LoadSnapshot{own->second, true});
        add(line, LoadSnapshot{input(line, snapshot_prefix_, name)});
    }

    void load_script(Line& line) {
        std::string name = name_from(line);
        line.end();
        if (!find_file(open_.back().path, {}, name)) name = with_extension(name, ".csl").string();
        const fs::path path = input(line, {}, name);
        if (std::ranges::any_of(open_,
                                [&](const OpenScript& script) { return same_file(script.path, path); }))
            throw line.place().error(path.string() + " is already running, so the script would never end");
        if (open_.size() == deepest_nesting)
            throw line.place().error(fmt::format("scripts are nested more than {} deep", deepest_nesting));
        const Bytes bytes = text_file(line, path);
        read_lines(path, text_of(bytes));
    }

    [[nodiscard]] fs::path screenshot_path(const std::string& name) const {
        return with_extension(naming_.screenshot_folder / host_path(name), ".png");
    }

    [[nodiscard]] fs::path snapshot_path(const std::string& name) const {
        return with_extension(with_prefix({}, snapshot_prefix_, name), ".sna");
    }

    fs::path input(const Line& line, const std::string& prefix, const std::string& name) {
        if (script_.files.size() > most_files)
            throw line.place().error(fmt::format("the script opens more than {} files", most_files));
        const std::optional<FoundFile> found = find_file(open_.back().path, prefix, name);
        if (!found) {
            throw line.place().error(
                fmt::format("there is no file {} beside the script or in the current folder",
                            with_prefix({}, prefix, name).string()));
        }
        script_.files.push_back(found->on_host);
        return found->path;
    }

    Bytes text_file(const Line& line, const fs::path& path) {
        Bytes bytes;
        try {
            bytes = read_file(path, most_text_bytes);
            plain_text_of(path.string(), bytes);
        } catch (const InputError& error) {
            throw line.place().error(error.what());
        }
        text_bytes_ += bytes.size();
        if (text_bytes_ > most_text_bytes)
            throw line.place().error(
                fmt::format("scripts and key files are over {} KB in all", most_text_bytes / 1024));
        return bytes;
    }

    void pass(const Line& line, Microseconds time) {
        length_ += time;
        if (length_ > longest_script)
            throw line.place().error(
                fmt::format("the script lasts more than {} days", longest_script.count()));
    }

    void add(const Line& line, Action action) { script_.steps.push_back({line.place(), std::move(action)}); }

    const Warn& warn_;
    Script script_;
    std::vector<OpenScript> open_;
    std::size_t text_bytes_ = 0;
    Microseconds length_{};

    std::string rom_prefix_, disc_prefix_, tape_prefix_, snapshot_prefix_;
    KeyDelays delays_;
    bool has_warned_of_keys_ = false;
    Naming naming_;
    std::optional<std::string> screenshot_name_, snapshot_name_;
    int unnamed_screenshots_ = 0;
    int unnamed_snapshots_ = 0;
    std::map<std::string, fs::path> own_snapshots_;  // by their names in lower case
};

}  // namespace

Script read_script(const fs::path& path, const Warn& warn) {
    return Reader{warn}.read(path);
}

}  // namespace tribeam::csl
