#include "core/core.hpp"

#include <dlfcn.h>

#include "core/build.hpp"
#include "core/tools.hpp"

namespace tribeam {

Core::Core(const std::filesystem::path& description_file)
    : description_{read_core_description(description_file)}, files_{description_file} {}

// A library stays loaded for good. Its name changes with its sources, so a later one is not mistaken for it.
const CoreEntry& Core::library(bool is_open) {
    const CoreEntry*& entry = libraries_.at(is_open ? 1 : 0);
    if (entry != nullptr) return *entry;
    const BuiltCore built = build_core(description_, is_open);
    void* const handle = dlopen(built.library.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle != nullptr) entry = static_cast<const CoreEntry*>(dlsym(handle, "tribeam_core"));
    if (entry == nullptr) throw InputError{description_.sources.name, dlerror()};
    files_.resize(1);
    files_.insert(files_.end(), built.sources.begin(), built.sources.end());
    loop_ = entry->loop;
    return *entry;
}

InputError Core::explain(const std::runtime_error& halt) const {
    const CoreSources& sources = description_.sources;
    const auto [place, text] = complaint_in(sources, halt.what());
    if (text.find("did not converge") == std::string::npos)
        return {place.empty() ? sources.name : place, "the core has stopped itself: " + text};
    // Verilator blames the top module, which is our harness.
    const Complaint loop = complaint_in(sources, loop_);
    if (loop.place.empty()) return {sources.name, "the core never settles: it keeps triggering itself"};
    const std::string signal = replaced(loop.text.substr(loop.text.rfind(' ') + 1), "tribeam_harness.", "");
    return {loop.place, "the core never settles: there is a loop through " + signal};
}

}  // namespace tribeam
