#include "core/tools.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>
#include <thread>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/stop_signal.hpp"

namespace tribeam {
namespace {

constexpr int not_installed = 127;
constexpr std::size_t longest_complaint = 600;
constexpr std::size_t largest_source = 32 << 20;

// Each tool marks its errors in its own way. GHDL marks only what is not one.
std::string first_error(const std::string& program, const std::string& messages) {
    const std::map<std::string, std::string> patterns{{"verilator", R"(^%Error(?:-\w+)?: (.*))"},
                                                      {"ghdl", R"(^(?!.*:(?:warning|note):)(\S.*))"},
                                                      {"c++", R"((.*\b(?:error|undefined reference)\b.*))"}};
    const std::regex pattern{patterns.at(program)};
    std::istringstream lines{messages};
    for (std::string line; std::getline(lines, line);) {
        line.resize(std::min(line.size(), longest_complaint));
        if (std::smatch parts; std::regex_search(line, parts, pattern)) return parts[1];
    }
    return "it failed, and gave no reason";
}

}  // namespace

Tool::Tool(const Words& command, const CoreSources& sources, Originals originals)
    : program_{command.front()},
      sources_{sources},
      originals_{std::move(originals)},
      child_{command, sources.folder} {}

std::string Tool::naming_originals(std::string text) const {
    for (const auto& [copy, original] : originals_) text = replaced(std::move(text), copy, original);
    return text;
}

const Child& Tool::finish() {
    while (!child_.poll()) {
        stop_if_asked();
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    const int status = child_.wait().status;
    if (status == 0) return child_;
    if (status == not_installed) {
        throw InputError{sources_.name,
                         fmt::format("building it needs {}, which is not installed (apt install {})",
                                     program_, program_ == "c++" ? "g++" : program_)};
    }
    const auto [place, text] = complaint_in(sources_, first_error(program_, naming_originals(child_.err())));
    throw InputError{place.empty() ? sources_.name + ": " + program_ : place, text};
}

Words verilator_command(const CoreSources& sources, const std::vector<std::filesystem::path>& files,
                        const Words& options) {
    // Other people's RTL is written for other tools, so Verilator's taste is not held against it.
    Words command{"verilator", "--no-timing", "-Wno-fatal", "-Wno-lint", "-Wno-style"};
    command.insert(command.end(), options.begin(), options.end());
    // Its messages cut a name at a space, and the folder's is the likeliest to have one.
    const auto name_of = [&](const std::filesystem::path& path) -> std::string {
        return path.string().find(' ') == std::string::npos ? path : "." / proximate(path, sources.folder);
    };
    std::set<std::filesystem::path> folders;
    for (const std::filesystem::path& file : sources.files) folders.insert(file.parent_path());
    for (const std::filesystem::path& folder : folders) command.push_back("-I" + name_of(folder));
    command.insert(command.end(), sources.verilator_options.begin(), sources.verilator_options.end());
    std::ranges::transform(files, std::back_inserter(command), name_of);
    return command;
}

std::string source_place(const CoreSources& sources, const std::filesystem::path& file,
                         std::string_view line) {
    const std::string whole = (sources.folder / file).lexically_normal();
    const std::string near = std::filesystem::proximate(whole);
    return fmt::format("{}:{}", near.size() < whole.size() ? near : whole, line);
}

Complaint complaint_in(const CoreSources& sources, const std::string& line) {
    std::smatch parts;
    if (!std::regex_match(line, parts, std::regex{R"((.+?):(\d+)(?::\d+)?:(?:error:)? *(.*))"}))
        return {"", line};
    return {source_place(sources, parts.str(1), parts.str(2)), parts[3]};
}

std::string source_text(const std::filesystem::path& file) {
    return text_of(read_file(file, largest_source));
}

}  // namespace tribeam
