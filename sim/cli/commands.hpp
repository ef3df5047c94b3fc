#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core_init/first_files.hpp"
#include "session/run_options.hpp"

namespace tribeam {

inline constexpr int exit_done = 0;
inline constexpr int exit_check_failed = 1;
inline constexpr int exit_bad_input = 2;

struct ExportOptions {
    InputOptions input;
    std::vector<std::filesystem::path> further_files;  // beside a binary, on its disc
    std::filesystem::path output;
    std::optional<std::int64_t> fields;
    std::optional<int> org;  // for code that a user's program calls
    std::optional<int> back_page;
    bool watch = false;

    // For an output that has no use for them. Each throws InputError if any were given.
    void refuse_fields() const;
    void refuse_further_files() const;
};

struct InfoOptions {
    InputOptions input;
    bool json = false;
};

struct BenchOptions {
    std::optional<std::filesystem::path> report;
    std::optional<int> rounds;
    std::optional<int> memory_fields;
    std::optional<std::filesystem::path> music;
    std::optional<std::filesystem::path> stream;
    std::optional<std::filesystem::path> core;
};

struct CoreOptions {
    CoreInitRequest init;
    std::optional<std::filesystem::path> description;
};

struct RegressOptions {
    std::optional<std::string> suite;
    std::optional<std::filesystem::path> core;
    std::optional<std::uint32_t> seed;
    std::optional<int> jobs;
    std::string shard = "1/1";
    std::optional<double> minutes;
    std::optional<int> rounds;
    std::optional<int> crtc;
    std::optional<std::string> only;
    Engine engine = Engine::cosim;
    bool updates = false;
    bool stops_at_failure = false;
    std::optional<std::filesystem::path> out = "regression";
    std::optional<std::filesystem::path> previous;
    std::vector<std::string> parts;                  // to merge
    std::optional<std::filesystem::path> case_file;  // in a worker process
};

// Each returns the exit status, or throws InputError.
int run_command(RunOptions options);
int export_command(ExportOptions options);
int info_command(const InfoOptions& options);
int regress_command(const RegressOptions& options);
int merge_command(const RegressOptions& options);
int bench_command(const BenchOptions& options);
int core_init_command(const CoreInitRequest& request);
int core_build_command(const std::filesystem::path& file);

}  // namespace tribeam
