#include "debug/write_log.hpp"

namespace tribeam {

WriteLog::WriteLog(Machine& machine, SceneReader scene, Microseconds memory)
    : machine_{machine}, scene_{std::move(scene)}, memory_{memory}, writes_(VideoRam::extent) {
    machine.trace(*this);
}

void WriteLog::on_cycle(const MachineCycle& cycle) {
    constexpr int scene_slot = 1;
    constexpr int longest_instruction = 4;
    constexpr std::uint8_t enable_interrupts = 0xfb;
    // A film's interrupt reads the tune from the same slot, in the middle of a triangle.
    if (cycle.kind == MachineCycle::acknowledge && scene_) is_interrupted_ = true;
    if (cycle.kind == MachineCycle::fetch && cycle.data == enable_interrupts) is_interrupted_ = false;
    if (cycle.kind == MachineCycle::read && !is_interrupted_ &&
        static_cast<std::uint16_t>(cycle.address - pc_) >= longest_instruction) {
        if (cycle.address / block_size == scene_slot) source_ = machine_.memory().physical(cycle.address);
        last_read_ = cycle.address;
        last_read_value_ = cycle.data;
    }
    if (cycle.kind != MachineCycle::write) return;
    const std::uint32_t address = machine_.memory().physical(cycle.address);
    const Write write{std::chrono::floor<Microseconds>(cycle.end - TStates{1}), source_, pc_, cycle.data};
    while (!undo_.empty() && undo_.front().time < write.time - memory_) undo_.pop_front();
    if (address >= writes_.size()) return undo_.push_back({write.time, address, {}});

    const int bits = cycle.address == last_read_
                         ? (cycle.data ^ last_read_value_) | stroke_of(write, address, 0xff).covered
                         : 0xff;
    undo_.push_back({write.time, address, writes_[address]});
    for (int bit = 0; bit < 8; ++bit) {
        if ((bits >> bit & 1) != 0) writes_[address][bit] = write;
    }
    if (!is_interrupted_) last_read_ = ~cycle.address;
}

void WriteLog::on_rewind(const Moment& moment) {
    for (; !undo_.empty() && undo_.back().time >= moment.time; undo_.pop_back()) {
        if (undo_.back().address < writes_.size()) writes_[undo_.back().address] = undo_.back().writes;
    }
    source_ = 0;
    is_interrupted_ = false;
}

void WriteLog::on_restart(const Moment& /*moment*/) {
    writes_.assign(writes_.size(), {});
    undo_.clear();
}

std::optional<WriteLog::Write> WriteLog::last_write(std::uint16_t address, std::uint8_t bits,
                                                    Microseconds before) const {
    ByteWrites writes = writes_[address];
    for (auto undo = undo_.rbegin(); undo != undo_.rend() && undo->time >= before; ++undo) {
        if (undo->address == address) writes = undo->writes;
    }
    Write last;
    for (int bit = 0; bit < 8; ++bit) {
        if ((bits >> bit & 1) != 0 && writes[bit].time > last.time) last = writes[bit];
    }
    return last.time < Microseconds{0} ? std::nullopt : std::optional{last};
}

std::optional<Microseconds> WriteLog::time_of_last_store(std::uint32_t address) const {
    const auto last =
        std::find_if(undo_.rbegin(), undo_.rend(), [&](const Undo& undo) { return undo.address == address; });
    return last == undo_.rend() ? std::nullopt : std::optional{last->time};
}

Stroke WriteLog::stroke_of(const Write& write, std::uint16_t address, std::uint8_t bits) const {
    return scene_ ? scene_(write.source, address, bits) : Stroke{};
}

}  // namespace tribeam
