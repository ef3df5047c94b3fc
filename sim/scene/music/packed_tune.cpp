#include "scene/music/packed_tune.hpp"

#include <algorithm>
#include <utility>

#include "scene/encoding/banks.hpp"
#include "scene/music/packed_format.hpp"
#include "scene/music/prune.hpp"
#include "scene/music/step_times.hpp"

namespace tribeam {
namespace {

// The aims, which the price of a byte is chosen to meet: 12 KB for three minutes, and about 2% of the time.
constexpr double aimed_bytes_per_step = 12.0 * kilobyte / 9000;
constexpr int aimed_mean_us = 420;
constexpr int longest_mean_us = 1090;

// Steps in which every stream runs on unbroken. One ends with its bank, and where the loop starts.
struct Passage {
    std::size_t first_step = 0;
    std::size_t steps = 0;
    std::vector<std::size_t> stream_addresses;
};

// Its passages' headers are still blank.
struct TuneBank {
    Bytes bytes;
    std::vector<Passage> passages;
    std::size_t steps = 0;
    std::int64_t total_us = 0;
    int worst_us = 0;
};

// Starting a passage takes time, which a short loop should not spend on every turn.
Tune with_long_loop(Tune tune) {
    constexpr std::size_t shortest_loop = 32;
    const std::vector<TuneStep> loop{tune.steps.begin() + static_cast<std::ptrdiff_t>(tune.loop_step),
                                     tune.steps.end()};
    while (tune.steps.size() - tune.loop_step < shortest_loop)
        tune.steps.insert(tune.steps.end(), loop.begin(), loop.end());
    return tune;
}

std::vector<Passage> passages_of(const Tune& tune, std::size_t first_step, std::size_t steps) {
    if (tune.loop_step <= first_step || tune.loop_step >= first_step + steps)
        return {{first_step, steps, {}}};
    const std::size_t before_loop = tune.loop_step - first_step;
    return {{first_step, before_loop, {}}, {tune.loop_step, steps - before_loop, {}}};
}

TuneBank spell_bank(Grammar grammar, const std::vector<Passage>& passages, int byte_price_us) {
    prune_calls(grammar, byte_price_us);
    const Spelling spelling{grammar, byte_price_us};

    TuneBank bank{.bytes = Bytes(packed::first_header + passages.size() * packed::header_bytes),
                  .passages = passages};
    const std::vector<std::size_t> addresses = spelling.write(bank.bytes);
    for (std::size_t stream = 0; stream < addresses.size(); ++stream) {
        bank.passages[stream / ay::registers].stream_addresses.push_back(addresses[stream]);
    }
    for (const StepTime& time : step_times(grammar, spelling)) {
        ++bank.steps;
        bank.total_us += time.us;
        bank.worst_us = std::max(bank.worst_us, time.us);
    }
    return bank;
}

// The result may be too large for a bank.
TuneBank pack_steps(const Tune& tune, std::size_t first_step, std::size_t steps) {
    const std::vector<Passage> passages = passages_of(tune, first_step, steps);
    std::vector<std::vector<TuneEvent>> streams;
    for (const Passage& passage : passages) {
        for (int ay_register = 0; ay_register < ay::registers; ++ay_register) {
            streams.push_back(register_events(
                std::span{tune.steps}.subspan(passage.first_step, passage.steps), ay_register));
        }
    }
    const Grammar grammar = find_phrases(streams);

    // A byte's price is the Z80 time that may be spent to save it. A lower price makes a larger, quicker
    // tune.
    constexpr int highest_byte_price_us = 2000;
    TuneBank bank = spell_bank(grammar, passages, highest_byte_price_us);
    const auto slower_than = [&](int mean_us) { return std::cmp_greater(bank.total_us, mean_us * steps); };
    for (const int byte_price_us : {600, 200, 80}) {
        if (!slower_than(aimed_mean_us)) break;
        TuneBank faster = spell_bank(grammar, passages, byte_price_us);
        if (static_cast<double>(faster.bytes.size()) > aimed_bytes_per_step * static_cast<double>(steps))
            break;
        bank = std::move(faster);
    }
    // Only a tune that changes nearly every register in every step needs these.
    for (const int byte_price_us : {30, 8, 3, 0}) {
        if (slower_than(longest_mean_us)) bank = spell_bank(grammar, passages, byte_price_us);
    }
    return bank;
}

// Packs as many steps as fit, or near enough. Each try scales the last by how full it was.
TuneBank fill_bank(const Tune& tune, std::size_t first_step, std::size_t likely_steps) {
    constexpr std::size_t slack_bytes = 128;
    TuneBank best;
    std::size_t most = std::min(tune.steps.size() - first_step, packed::longest_passage);
    std::size_t steps = likely_steps;
    while (best.steps < most && best.bytes.size() < bank_bytes - slack_bytes) {
        // Keeping off the low end makes headway where the size does not follow the length.
        steps = std::clamp(steps, best.steps + 1 + (best.steps == 0 ? 0 : (most - best.steps) / 64), most);
        TuneBank bank = pack_steps(tune, first_step, steps);
        const std::size_t bytes = bank.bytes.size();
        if (bytes <= bank_bytes) {
            best = std::move(bank);
        } else {
            most = steps - 1 - (steps - 1 - best.steps) / 64;
        }
        steps = steps * (bank_bytes - slack_bytes / 2) / bytes;
    }
    return best;
}

void append_word(Bytes& bytes, std::size_t word) {
    bytes.insert(bytes.end(), {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)});
}

Bytes join_banks(const std::vector<TuneBank>& banks, std::size_t loop_step) {
    Bytes data;
    std::vector<std::pair<const Passage*, std::size_t>> headers;  // with their places in the data
    for (const TuneBank& bank : banks) {
        data.resize((data.size() + bank_bytes - 1) / bank_bytes * bank_bytes);
        for (std::size_t i = 0; i < bank.passages.size(); ++i) {
            headers.emplace_back(&bank.passages[i],
                                 data.size() + packed::first_header + i * packed::header_bytes);
        }
        data.insert(data.end(), bank.bytes.begin(), bank.bytes.end());
    }

    const auto loop =
        std::ranges::find(headers, loop_step, [](const auto& header) { return header.first->first_step; });
    for (std::size_t i = 0; i < headers.size(); ++i) {
        const auto [passage, place] = headers[i];
        const std::size_t next_place = i + 1 < headers.size() ? headers[i + 1].second : loop->second;
        Bytes header{static_cast<std::uint8_t>(passage->steps),
                     static_cast<std::uint8_t>((passage->steps + packed::lap_steps - 1) / packed::lap_steps)};
        for (const std::size_t address : passage->stream_addresses) append_word(header, address);
        append_word(header, bank_window + next_place % bank_bytes);
        header.push_back(bank_configuration(next_place / bank_bytes));
        std::ranges::copy(header, data.begin() + static_cast<std::ptrdiff_t>(place));
    }
    return data;
}

}  // namespace

PackedTune pack_tune(const Tune& tune) {
    const Tune played = with_long_loop(tune);
    PackedTune packed_tune{.data = {}, .steps = tune.steps.size()};
    std::vector<TuneBank> banks;
    for (std::size_t step = 0; step < played.steps.size(); step += banks.back().steps) {
        banks.push_back(fill_bank(played, step, banks.empty() ? played.steps.size() : banks.back().steps));
        packed_tune.mean_step_us +=
            static_cast<double>(banks.back().total_us) / static_cast<double>(played.steps.size());
        packed_tune.worst_step_us = std::max(packed_tune.worst_step_us, banks.back().worst_us);
    }
    packed_tune.data = join_banks(banks, played.loop_step);
    return packed_tune;
}

}  // namespace tribeam
