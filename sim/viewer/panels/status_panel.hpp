#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// Above the tabs: the buttons, the Z80's registers, the beam, the counter and the banks.
class StatusPanel {
public:
    void draw(Controls& controls);

private:
    void draw_registers(Controls& controls) const;
    void draw_time(Controls& controls) const;

    struct Sight {
        Microseconds time{};
        Z80State cpu{};
    };

    // Where the machine stood at its last two pauses, to show what lies between them.
    Sight latest_;
    Sight before_;
};

}  // namespace tribeam
