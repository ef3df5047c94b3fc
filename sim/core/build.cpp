#include "core/build.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "base/console.hpp"
#include "base/files.hpp"
#include "base/input_error.hpp"
#include "core/harness.hpp"
#include "core/tools.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

// Change it with anything in this folder that changes what is built, other than the embedded headers.
constexpr int recipe_version = 3;

constexpr std::size_t largest_library = 1 << 30;

constexpr const char* entry_form = R"(#include "core/verilated_chip.hpp"
extern "C" [[gnu::visibility("default")]] const tribeam::CoreEntry tribeam_core{{
    []() -> tribeam::CoreChip* {{ return new tribeam::VerilatedChip<Vcore>; }}, {}ULL, (const char[]){{{}}}}};
)";

const Words compiler{"c++", "-std=c++20", "-w", "-fPIC", "-fvisibility=hidden", "-DVL_TIME_CONTEXT",
                     "-DVL_USER_FATAL", "-DVL_USER_FINISH",
                     // Standard output may be carrying a report.
                     "-DVL_PRINTF(...)=fprintf(stderr, __VA_ARGS__)"};

std::vector<std::pair<std::string, Bytes>> embedded_headers() {
    // clang-format off
    return {
        {"core/core_chip.hpp", {
#include "core_chip.inc"
        }},
        {"core/verilated_chip.hpp", {
#include "verilated_chip.inc"
        }},
        {"rtl_driver/rtl_signal.hpp", {
#include "rtl_signal.inc"
        }},
        {"rtl_driver/verilated_signals.hpp", {
#include "verilated_signals.inc"
        }},
    };
    // clang-format on
}

std::string digest(const Words& parts) {
    return fmt::format("{:016x}", std::hash<std::string>{}(fmt::format("{}", fmt::join(parts, "\n\1"))));
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// Several of tribeam's processes may want the same core at once.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : descriptor_{open(folder.c_str(), O_RDONLY | O_CLOEXEC)} {
        flock(descriptor_, LOCK_EX);
    }
    ~FolderLock() { close(descriptor_); }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

// Each core has a folder of the cache, with the list of its sources and a library named after their contents.
class Builder {
public:
    Builder(const CoreDescription& core, bool is_open) : core_{core}, is_open_{is_open} {
        Words recipe{fmt::format("{} {} {} {}", recipe_version, name_of(core.socket), sources_.top, is_open),
                     sources_.folder};
        recipe.insert(recipe.end(), sources_.files.begin(), sources_.files.end());
        folder_ = cache_ /
                  digest(recipe + sources_.verilator_options + Words{"and for GHDL"} + sources_.ghdl_options);
    }

    BuiltCore find_or_build() {
        make_folder(folder_);
        const FolderLock lock{folder_};
        BuiltCore built{{}, listed_sources()};
        built.library = library_for(built.sources);
        if (exists(built.library)) return built;

        show_progress(fmt::format("building {}{}", sources_.name, is_open_ ? " for waveforms" : ""));
        built = build();
        show_progress({});
        return built;
    }

private:
    [[nodiscard]] Paths listed_sources() const {
        Paths files;
        std::istringstream lines{exists(folder_ / "sources") ? source_text(folder_ / "sources") : ""};
        for (std::string line; std::getline(lines, line);) files.emplace_back(line);
        return files;
    }

    [[nodiscard]] fs::path library_for(const Paths& files) const {
        Words contents;
        for (const auto& [name, text] : embedded_headers()) contents.emplace_back(text_of(text));
        for (const fs::path& file : files) contents.push_back(exists(file) ? source_text(file) : "gone");
        return folder_ / (digest(contents) + ".so");
    }

    BuiltCore build() {
        const TemporaryFolder work;
        const Design design = read_design(sources_, work.path());
        BuiltCore built{library_for(design.read), design.read};
        const Harness harness = harness_for(design.tops.front(), core_.socket);
        if (!is_open_) std::ranges::for_each(design.loose_ends, warn);
        const std::string loop = verilate(design, harness, work);
        compile(fmt::format(entry_form, harness.inputs_used, fmt::join(text_bytes(loop + '\0'), ",")), work);

        for (const fs::path& old : Paths{fs::directory_iterator{folder_}, {}}) fs::remove(old);
        write_file(built.library, read_file(work / "core.so", largest_library));
        write_file(folder_ / "sources",
                   fmt::format("{}\n", fmt::join(Words{design.read.begin(), design.read.end()}, "\n")));
        return built;
    }

    // Gives Verilator's line about the first logic that feeds itself, if there is any.
    [[nodiscard]] std::string verilate(const Design& design, const Harness& harness,
                                       const TemporaryFolder& work) const {
        Paths files = design.verilog;
        write_file(files.emplace_back(work / "harness.sv"), harness.text);
        // Registers with no reset start at 0, as in an FPGA.
        Words options{"--cc",         "--savable",
                      "-O3",          "--flatten",
                      "--x-assign",   "0",
                      "--x-initial",  "0",
                      "--prefix",     "Vcore",
                      "--Mdir",       work / "cc",
                      "--top-module", Harness::module};
        if (is_open_) options.emplace_back("--public-flat-rw");
        const std::string messages =
            Tool{verilator_command(sources_, files, options), sources_}.finish().err();
        constexpr std::string_view mark = "%Warning-UNOPTFLAT: ";
        const std::size_t start = messages.find(mark);
        if (start == std::string::npos) return {};
        return messages.substr(start + mark.size(), messages.find('\n', start) - start - mark.size());
    }

    // Verilator's own library takes longer than a core does, so it is kept for all cores.
    void compile(const std::string& entry, const TemporaryFolder& work) const {
        const Words root =
            words_of(Tool{{"verilator", "--getenv", "VERILATOR_ROOT"}, sources_}.finish().out());
        const fs::path include = fs::path{root.at(0)} / "include";
        const Words command = compiler + Words{"-I", include, "-I", include / "vltstd", "-I", work.path()};
        const std::string versions =
            source_text(include / "verilated_config.h") + Tool{{"c++", "--version"}, sources_}.finish().out();
        const fs::path runtime = cache_ / fmt::format("verilator-{}.o", digest(compiler + Words{versions}));

        std::optional<Tool> making_runtime;
        if (!exists(runtime)) {
            write_file(work / "runtime.cpp",
                       "#include <verilated.cpp>\n#include <verilated_dpi.cpp>\n"
                       "#include <verilated_save.cpp>\n#include <verilated_threads.cpp>\n");
            making_runtime.emplace(
                command + Words{"-O1", "-c", work / "runtime.cpp", "-o", work / "runtime.o"}, sources_);
        }

        for (const auto& [name, text] : embedded_headers()) {
            make_folder((work / name).parent_path());
            write_file(work / name, text);
        }
        std::string whole;
        for (const fs::path& file : fs::directory_iterator{work / "cc"}) {
            if (file.extension() == ".cpp")
                whole += fmt::format("#include \"cc/{}\"\n", file.filename().string());
        }
        write_file(work / "core.cpp", whole + entry);
        // Vectorised, the scheduler's byte-sized flags stall the store buffer.
        Tool{command + Words{is_open_ ? "-O1" : "-O2", "-fno-tree-vectorize", "-c", work / "core.cpp", "-o",
                             work / "core.o"},
             sources_}
            .finish();

        if (making_runtime) {
            making_runtime->finish();
            write_file(runtime, read_file(work / "runtime.o", largest_library));
        }
        Tool{{"c++", "-shared", "-pthread", "-Wl,-z,defs", work / "core.o", runtime, "-o", work / "core.so"},
             sources_}
            .finish();
    }

    const CoreDescription& core_;
    const CoreSources& sources_ = core_.sources;
    bool is_open_;
    fs::path cache_ = fs::absolute(users_folder("XDG_CACHE_HOME", ".cache")) / "tribeam/cores";
    fs::path folder_;
};

}  // namespace

BuiltCore build_core(const CoreDescription& core, bool is_open) {
    return Builder{core, is_open}.find_or_build();
}

}  // namespace tribeam
