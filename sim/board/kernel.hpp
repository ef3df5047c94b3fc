#pragma once

#include <exception>
#include <memory>
#include <string_view>
#include <systemc>
#include <utility>

#include "base/input_error.hpp"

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

    // Runs until a process pauses it. If a process throws, so does this call, and so does every later one.
    void run() {
        if (!failure_) start();
        if (!failure_) return;
        try {
            std::rethrow_exception(failure_);
        } catch (const InputError&) {
            throw;
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const sc_core::sc_report& report) {
            throw InputError{"the simulation has stopped",
                             std::string{report.get_msg_type()} + ": " + report.get_msg()};
        } catch (const std::exception& error) {
            throw InputError{"the simulation has stopped", error.what()};
        }
    }

private:
    void start() {
        enter();
        sc_core::sc_report_handler::set_handler(note_what_was_thrown);
        try {
            sc_core::sc_start();
        } catch (const sc_core::sc_report&) {
            failure_ = thrown_ ? std::exchange(thrown_, nullptr) : std::current_exception();
        }
    }

    // SystemC catches what a process throws, and passes on only a report of it. It makes that report while it
    // still holds the exception, so a handler of reports can save the original.
    static void note_what_was_thrown(const sc_core::sc_report& report, const sc_core::sc_actions& actions) {
        if (std::string_view{report.get_msg_type()} == sc_core::SC_ID_SIMULATION_UNCAUGHT_EXCEPTION_)
            thrown_ = std::current_exception();
        sc_core::sc_report_handler::default_handler(report, actions);
    }

    static inline std::exception_ptr thrown_;
    std::unique_ptr<sc_core::sc_simcontext> context_ = std::make_unique<sc_core::sc_simcontext>();
    std::exception_ptr failure_;
};

}  // namespace tribeam
