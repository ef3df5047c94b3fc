#include "cli/commands.hpp"
#include "media/snapshot.hpp"

namespace tribeam {

int export_command(const ExportOptions& options) {
    if (lower_case_extension(options.output) != ".sna") {
        throw InputError{options.output.string(), "export writes snapshots, whose names end in .sna"};
    }
    if (options.input.path && same_file(options.output, *options.input.path)) {
        throw InputError{options.output.string(), "the output would replace the input"};
    }
    // Version 2 is the newest that MAME opens.
    write_file(options.output, encode_snapshot(load_input(options.input).machine, SnapshotVersion::v2));
    return exit_done;
}

}  // namespace tribeam
