#pragma once

#include <memory>

#include "base/input_error.hpp"
#include "core/description.hpp"

namespace tribeam {

// A user's RTL, built and loaded when it is first wanted. Everything here throws InputError.
class Core {
public:
    explicit Core(const std::filesystem::path& description_file);

    [[nodiscard]] const CoreDescription& description() const { return description_; }
    // An open library keeps all the core's signals, and is slower.
    const CoreEntry& library(bool is_open);
    // Its description, and the sources of the libraries so far.
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

    // What a CoreChip has thrown, in the user's terms.
    [[nodiscard]] InputError explain(const std::runtime_error& halt) const;

private:
    CoreDescription description_;
    std::vector<std::filesystem::path> files_;
    std::array<const CoreEntry*, 2> libraries_{};
    std::string loop_;
};

}  // namespace tribeam
