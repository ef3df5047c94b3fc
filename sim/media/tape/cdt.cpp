#include "media/tape/cdt.hpp"

#include <optional>

#include "media/tape/cdt_blocks.hpp"

namespace tribeam {
namespace {

// Plays blocks in the order that the steering ones give. Loops do not nest, nor do calls.
class CdtPlayer {
public:
    CdtPlayer(const std::string& name, const std::vector<CdtBlock>& blocks, Recorder& recorder)
        : name_{name}, blocks_{blocks}, recorder_{recorder} {}

    void play() {
        for (std::size_t index = 0; index < blocks_.size();) {
            recorder_.count_steps(steps_per_block + blocks_[index].body.size());
            index = play(index);
        }
    }

private:
    // A block takes as long to start as several pulses to play.
    static constexpr std::size_t steps_per_block = 16;

    struct Loop {
        std::size_t first_block;
        std::size_t turns_left;
    };

    struct Call {
        std::size_t block;
        ByteView offsets_left;
    };

    // Each of these returns the block that comes next.
    std::size_t play(std::size_t index) {
        const auto& [id, body, offset] = blocks_[index];
        switch (id) {
        case CdtId::jump: return jump(index, body);
        case CdtId::loop_start:
            if (loop_) throw error(index, "starts a loop inside another");
            loop_ = {index + 1, little_endian(body)};
            break;
        case CdtId::loop_end:
            if (loop_ && loop_->turns_left-- > 1) return loop_->first_block;
            loop_.reset();
            break;
        case CdtId::call_sequence:
            if (call_) throw error(index, "makes a call inside another");
            return next_call({index, body.subspan(2)});
        case CdtId::return_from_sequence:
            if (call_) return next_call(*call_);
            break;
        default: play_cdt_signal(id, {name_, body, offset}, recorder_);
        }
        return index + 1;
    }

    std::size_t next_call(Call call) {
        call_.reset();
        if (call.offsets_left.empty()) return call.block + 1;
        call_ = {call.block, call.offsets_left.subspan(2)};
        return jump(call.block, call.offsets_left.first(2));
    }

    [[nodiscard]] std::size_t jump(std::size_t from, ByteView offset) const {
        const auto distance = static_cast<std::int16_t>(little_endian(offset));
        const std::int64_t to = static_cast<std::int64_t>(from) + distance;
        if (distance == 0) throw error(from, "jumps to itself");
        if (to < 0 || to > std::ssize(blocks_)) throw error(from, "jumps off the tape");
        return to;
    }

    [[nodiscard]] InputError error(std::size_t index, std::string_view cause) const {
        return ByteReader{name_, {}, blocks_[index].offset - 1}.error(
            fmt::format("block {} {}", index + 1, cause));
    }

    const std::string& name_;
    const std::vector<CdtBlock>& blocks_;
    Recorder& recorder_;
    std::optional<Loop> loop_;
    std::optional<Call> call_;
};

}  // namespace

bool is_cdt(ByteView start_of_file) {
    return starts_with(start_of_file, "ZXTape!\x1a");
}

int play_cdt(const std::string& name, ByteView file, Recorder& recorder, const Warn& warn) {
    const std::vector<CdtBlock> blocks = split_cdt(name, file, warn);
    CdtPlayer{name, blocks, recorder}.play();
    return static_cast<int>(blocks.size());
}

}  // namespace tribeam
