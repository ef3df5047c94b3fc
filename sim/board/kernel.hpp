#pragma once

#include <memory>
#include <systemc>

namespace tribeam {

// A kernel elaborates only once, so each machine has its own and makes it the current one before any use.
class Kernel {
public:
    Kernel() { enter(); }
    ~Kernel() {
        context_.reset();
        sc_core::sc_curr_simcontext = nullptr;
    }

    void enter() { sc_core::sc_curr_simcontext = context_.get(); }

private:
    std::unique_ptr<sc_core::sc_simcontext> context_ = std::make_unique<sc_core::sc_simcontext>();
};

}  // namespace tribeam
