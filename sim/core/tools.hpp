#pragma once

// The programs that build a user's core. Everything here throws InputError.

#include <map>

#include "base/child.hpp"
#include "core/description.hpp"

namespace tribeam {

// One run of Verilator, GHDL or the compiler, in the core's folder.
class Tool {
public:
    // The user's files, by the names of the copies that the tool gets in their place.
    using Originals = std::map<std::string, std::string>;

    Tool(const Words& command, const CoreSources& sources, Originals originals = {});

    // If it fails, the error is its first complaint, with the user's file and line where it names them.
    const Child& finish();
    [[nodiscard]] std::string naming_originals(std::string text) const;

private:
    std::string program_;
    const CoreSources& sources_;
    Originals originals_;
    Child child_;
};

// With the options that every run needs, and then the user's.
Words verilator_command(const CoreSources& sources, const std::vector<std::filesystem::path>& files,
                        const Words& options);

// "crtc.v:12", as short as the current folder allows.
std::string source_place(const CoreSources& sources, const std::filesystem::path& file,
                         std::string_view line);

struct Complaint {
    std::string place;  // empty if it names none
    std::string text;
};
// Of a line such as "crtc.v:12:5: syntax error".
Complaint complaint_in(const CoreSources& sources, const std::string& line);

std::string source_text(const std::filesystem::path& file);

}  // namespace tribeam
