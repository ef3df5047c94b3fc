#include "core/core.hpp"

#include <fmt/core.h>

#include <sstream>

#include "base/files.hpp"
#include "cli/commands.hpp"
#include "core_init/adapter.hpp"

namespace tribeam {
namespace {

void print_guesses(const FirstFile& file) {
    std::istringstream lines{file.text};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        const std::size_t mark = line.find(guess_mark);
        if (mark == std::string::npos) continue;
        const std::size_t start = line.find_first_not_of(' ');
        fmt::print("  line {}: {}\n", number, line.substr(start));
    }
}

}  // namespace

int core_init_command(const CoreInitRequest& request) {
    const std::vector<FirstFile> files = first_files_for(request);
    for (const FirstFile& file : files) {
        if (exists(file.path))
            throw InputError{file.path.lexically_normal(),
                             "it is there already; move it, or name another folder with -o"};
    }
    make_folder(request.folder);
    for (const FirstFile& file : files) {
        write_file(file.path, file.text);
        fmt::print("wrote {}\n", file.path.lexically_normal().string());
        print_guesses(file);
    }
    fmt::print("check any guesses, and then: {}\n",
               shell_command(Words{"tribeam", "regress", "--core", files.back().path.lexically_normal()}));
    return exit_done;
}

int core_build_command(const std::filesystem::path& file) {
    Core core{file};
    for (const bool is_open : {false, true}) core.library(is_open);
    fmt::print("{} is built, and fits the {} socket\n", file.string(), name_of(core.description().socket));
    return exit_done;
}

}  // namespace tribeam
