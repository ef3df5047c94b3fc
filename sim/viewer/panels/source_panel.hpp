#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// The user's own lines, each with its address and its NOPs. It follows PC whenever that moves.
class SourcePanel {
public:
    void draw(Controls& controls);

private:
    void choose_file(const SourceMap& source);

    int file_ = 0;
    std::optional<SourcePlace> followed_;
    bool follows_ = true;
};

}  // namespace tribeam
