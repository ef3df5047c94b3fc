#pragma once

#include <memory>
#include <optional>

#include "board/lockstep.hpp"
#include "board/machine_options.hpp"
#include "board/observer.hpp"
#include "chips/keyboard.hpp"
#include "chips/machine_state.hpp"

namespace tribeam {

// A CPC with its monitor, in a SystemC kernel of its own. Time and fields count from the given state.
class Machine {
public:
    explicit Machine(const MachineState& state, const MachineOptions& options = {});
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    // Observers and keyboards must outlast the machine's running.
    void observe(Observer& observer);
    void probe(std::uint16_t address);
    void connect(Keyboard& keyboard);
    // The host stands in for a routine of the ROM. It takes no time, and must move PC on.
    using Service = std::function<void(Z80State&, Memory&)>;
    void serve(std::uint16_t address, const Service& service);

    // The Z80 finishes its instruction. After a mismatch these stop with that line, and then do nothing.
    void run_field();
    void run_until(Microseconds time);

    [[nodiscard]] std::int64_t fields() const;
    // When the last field ended.
    [[nodiscard]] Microseconds field_start() const;
    [[nodiscard]] const Monitor& monitor() const;
    [[nodiscard]] const std::optional<Mismatch>& mismatch() const;
    // When the next instruction is fetched.
    [[nodiscard]] Microseconds cpu_time() const;
    [[nodiscard]] MachineState state();

private:
    class Kernel;
    struct Board;

    void run(std::int64_t field, Microseconds time);

    std::unique_ptr<Kernel> kernel_;
    std::unique_ptr<Board> board_;
};

}  // namespace tribeam
