#pragma once

#include <memory>
#include <optional>

#include "board/lockstep.hpp"
#include "board/machine_options.hpp"
#include "board/observer.hpp"
#include "chips/chip_signals.hpp"
#include "chips/disc/disc_system.hpp"
#include "chips/keyboard.hpp"
#include "chips/machine_state.hpp"
#include "chips/tape/tape_deck.hpp"
#include "rtl_driver/rtl_signal.hpp"

namespace tribeam {

class Kernel;
struct Outside;

// A CPC with its monitor, in a SystemC kernel of its own. The given state is that of the origin.
class Machine {
public:
    explicit Machine(const MachineState& state, MachineOptions options = {}, const Moment& origin = {});
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    // Observers and keyboards must outlast the machine's running.
    void observe(Observer& observer);
    // Observes, in all the detail that Observer offers. It makes the machine slower, and changes nothing
    // else.
    void trace(Observer& observer);
    // Only Observer::on_sound. Without a listener, no samples are made.
    void listen(Observer& observer);
    void probe(std::uint16_t address);
    void connect(Keyboard& keyboard);
    // The host stands in for a routine of the ROM. It takes no time, and must move PC on.
    using Service = std::function<void(Z80State&, Memory&)>;
    void serve(std::uint16_t address, const Service& service);

    // The Z80 finishes its instruction. After a mismatch these stop with that line, and then do nothing.
    // They throw InputError if a user's core has stopped itself.
    void run_field(Microseconds at_the_latest = Microseconds::max());
    void run_until(Microseconds time);
    // One step of the Z80, and the video up to its end.
    void run_instruction();
    // From inside an observer: ends the present run by then. It must be more than a line ahead.
    void pause_by(Microseconds time);
    // Of the CRTC and the Gate Array alone. The RTL must be open.
    void reset_video();
    // For the user's hands, between runs: to change a disc or a tape, or to look at one.
    [[nodiscard]] DiscSystem& discs();
    [[nodiscard]] TapeDeck& tape_deck();
    // The deck's STOP and PLAY keys. PLAY is down at first.
    void stop_tape(bool is_stopped);
    // Goes on from an earlier state, with all that is attached. The monitor's picture is black for a field.
    void rewind(const MachineState& state, const Moment& moment);
    // Goes on from a changed copy of state(), with the RTL loaded from it. The picture stays, and observers
    // are not told, so none may hold the RTL's signals.
    void amend(const MachineState& state);
    // Goes on from any state and ROMs, as after a reset. Time and the count of fields go on too.
    // The monitor's picture is black for a field. After a mismatch it does nothing.
    void restart(const MachineState& state, Roms roms);

    [[nodiscard]] std::int64_t fields() const;
    // When the last field ended.
    [[nodiscard]] Microseconds field_start() const;
    [[nodiscard]] const Monitor& monitor() const;
    [[nodiscard]] const std::optional<Mismatch>& mismatch() const;
    // Of a user's core, since the machine was made.
    [[nodiscard]] const Findings& findings() const;
    // When the next instruction is fetched.
    [[nodiscard]] Microseconds cpu_time() const;
    [[nodiscard]] MachineState state();
    // Of state().
    [[nodiscard]] Moment moment();

    // These are for looking, also from inside an observer.
    [[nodiscard]] const MachineOptions& options() const;
    // A disc or a tape is being read.
    [[nodiscard]] bool is_loading() const;
    // Of the devices other than the video, at a time that the Z80 has reached.
    // Returns how long they are sure to stay as they are, unless the Z80 uses a port.
    Microseconds list_signals(ChipSignals& signals, Microseconds time);
    [[nodiscard]] const Z80State& cpu() const;
    [[nodiscard]] Memory& memory();
    [[nodiscard]] Beam beam() const;
    [[nodiscard]] VideoState video() const;
    [[nodiscard]] Instant rtl_clock_period() const;
    [[nodiscard]] std::vector<RtlSignal> rtl_signals() const;

private:
    struct Board;

    void run(std::int64_t field, Microseconds time);
    void rebuild(const MachineState& state, const Moment& moment);
    void attach(std::function<void(Board&)> attachment);
    void catch_up();

    std::unique_ptr<Outside> outside_;
    std::vector<std::function<void(Board&)>> attachments_;
    std::vector<Observer*> observers_;
    std::unique_ptr<Kernel> kernel_;
    std::unique_ptr<Board> board_;
};

}  // namespace tribeam
