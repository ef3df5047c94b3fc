#pragma once

// The C++ half of the harness round a user's core. It is compiled with that core, and not with tribeam.

#include <verilated.h>
#include <verilated_save.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/core_chip.hpp"
#include "rtl_driver/verilated_signals.hpp"

namespace tribeam {

// Verilator's own streams go to files.
class Saver final : public VerilatedSerialize {
public:
    void save(auto& top, CoreChip::Saved& saved) {
        saved.clear();
        saved_ = &saved;
        *this << top;
        flush();
    }

private:
    void flush() override { saved_->insert(saved_->end(), m_bufp, std::exchange(m_cp, m_bufp)); }

    CoreChip::Saved* saved_ = nullptr;
};

class Restorer final : public VerilatedDeserialize {
public:
    void restore(auto& top, const CoreChip::Saved& saved) {
        rest_ = saved;
        m_cp = m_endp = m_bufp;
        *this >> top;
    }

private:
    // It is called whenever little is left to read, and so at every read of a small core.
    void fill() override {
        if (rest_.empty()) return;
        m_endp = std::copy(m_cp, m_endp, m_bufp);
        m_cp = m_bufp;
        const std::size_t count = std::min<std::size_t>(rest_.size(), m_bufp + bufferSize() - m_endp);
        m_endp = std::copy_n(rest_.begin(), count, m_endp);
        rest_ = rest_.subspan(count);
    }

    std::span<const std::uint8_t> rest_;
};

template <typename Top>
class VerilatedChip final : public CoreChip {
public:
    VerilatedChip() : top_{single_threaded(context_)} {}
    // A model leaves whichever context is the thread's current one, and another copy may have replaced it.
    ~VerilatedChip() override { Verilated::threadContextp(&context_); }

    Pins settle(Pins inputs) override {
        top_.pins_i = inputs;
        top_.eval();
        return top_.pins_o;
    }

    Pins clock(Pins inputs) override {
        top_.rootp->tribeam_harness__DOT__clk = 1;
        return settle(inputs);
    }

    [[nodiscard]] std::span<const std::byte> memory() const override {
        return std::as_bytes(std::span{top_.rootp->vlSymsp, 1});
    }
    void save(Saved& saved) override { saver_.save(top_, saved); }
    void restore(const Saved& saved) override { restorer_.restore(top_, saved); }

    std::vector<RtlSignal> signals() override { return signals_in(context_, "TOP.tribeam_harness."); }

private:
    VerilatedContext context_;
    Top top_;
    Saver saver_;
    Restorer restorer_;
};

}  // namespace tribeam

// Verilator's own versions end the process.
void vl_fatal(const char* file, int line, const char* /*scope*/, const char* message) {
    throw std::runtime_error{std::string{file} + ":" + std::to_string(line) + ": " + message};
}

void vl_finish(const char* file, int line, const char* scope) {
    vl_fatal(file, line, scope, "Verilog $finish");
}
