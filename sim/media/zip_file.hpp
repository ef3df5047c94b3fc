#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/files.hpp"

struct zip;

namespace tribeam {

// A zip archive, open for reading. Everything here throws InputError.
class ZipFile {
public:
    explicit ZipFile(const std::filesystem::path& path);

    // With their folders, in UTF-8.
    [[nodiscard]] std::vector<std::string> members() const;
    [[nodiscard]] Bytes read(const std::string& member, std::size_t limit_bytes) const;

private:
    std::filesystem::path path_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace tribeam
