#include "board/devices.hpp"

#include "board/disc_module.hpp"
#include "board/memory_module.hpp"
#include "board/ppi_module.hpp"
#include "board/sound_module.hpp"
#include "board/tape_module.hpp"
#include "board/video_module.hpp"

namespace tribeam {
namespace {

template <typename Module>
void fit(Backplane& backplane, const MachineState& state, const char* name) {
    backplane.devices.push_back(std::make_unique<Module>(name, state, backplane));
}

}  // namespace

void fit_devices(Backplane& backplane, const MachineState& state) {
    fit<MemoryModule>(backplane, state, "memory");
    fit<VideoModule>(backplane, state, "video");
    fit<PpiModule>(backplane, state, "ppi");
    fit<SoundModule>(backplane, state, "psg");
    fit<TapeModule>(backplane, state, "tape");
    fit<DiscModule>(backplane, state, "fdc");

    // The video and the memory get each I/O cycle last. They take an IN for a write of what others put on the
    // bus.
    for (auto device = backplane.devices.rbegin(); device != backplane.devices.rend(); ++device)
        (*device)->plug_in(backplane);
}

}  // namespace tribeam
