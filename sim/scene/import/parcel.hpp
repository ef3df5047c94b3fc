#pragma once

#include "scene/import/figure.hpp"

namespace tribeam {

// What the process that reads a model sends back.
struct ModelParcel {
    Figure figure;
    std::vector<std::string> files;
    std::vector<std::string> warnings;
};

// The bytes mean something only to the same build of the program.
std::string pack_parcel(const ModelParcel& parcel);
ModelParcel unpack_parcel(std::string bytes);

}  // namespace tribeam
