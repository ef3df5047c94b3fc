#include "board/sound_module.hpp"

namespace tribeam {

SoundModule::SoundModule(const sc_core::sc_module_name& name, const MachineState& state,
                         const Backplane& backplane)
    : Device{name}, core_{state.psg}, time_{backplane}, outside_{backplane.outside} {}

void SoundModule::catch_up(Microseconds time) {
    core_.run(time_.advance_to(time), outside_.listeners.empty() ? nullptr : &samples_);
    if (samples_.empty()) return;
    for (Observer* listener : outside_.listeners) listener->on_sound(samples_);
    samples_.clear();
}

// Only a write changes the sound, so scanning the keyboard costs no catching up.
void SoundModule::drive(Function function, std::uint8_t data, Microseconds time) {
    if (function == Function::latch_address) core_.select(data);
    if (function != Function::write) return;
    catch_up(time);
    core_.write(data);
}

std::uint8_t SoundModule::read(int keyboard_line) {
    std::uint8_t keys = 0xff;
    if (core_.port_selected() && keyboard_line < KeyMatrix::lines) {
        for (Keyboard* keyboard : outside_.keyboards) keys &= keyboard->scan(keyboard_line);
    }
    return core_.read(keys);
}

}  // namespace tribeam
