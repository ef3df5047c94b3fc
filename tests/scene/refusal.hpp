#pragma once

#include <filesystem>
#include <string>

#include "base/input_error.hpp"

namespace tribeam::test {

// The message with which `read` refuses the file, less the file's folder.
std::string refusal(const auto& read, const std::filesystem::path& file) {
    try {
        read(file);
    } catch (const InputError& error) {
        const std::string message = error.what();
        const std::string folder = (file.parent_path() / "").string();
        return message.starts_with(folder) ? message.substr(folder.size()) : message;
    }
    return "(accepted)";
}

}  // namespace tribeam::test
