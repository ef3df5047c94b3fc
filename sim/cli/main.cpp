#include <cstdio>
#include <system_error>

#include "base/console.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace tribeam;
    hold_standard_streams();
    try {
        const int status = run_command_line(argc, argv);
        return finish_printing() || status != exit_done ? status : exit_bad_input;
    } catch (const std::system_error& error) {
        // fmt::print throws this when it cannot write. The system can also refuse to start a thread.
        const bool is_output_lost = std::ferror(stdout) != 0;
        complain(is_output_lost ? "standard output: cannot write: " + error.code().message() : error.what());
        return exit_bad_input;
    }
}
