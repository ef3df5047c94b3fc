#include "scene/music/prune.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "scene/music/packed_format.hpp"
#include "scene/music/step_times.hpp"

namespace tribeam {
namespace {

constexpr int call_and_return_us =
    packed::long_call_us + packed::phrase_end_us + packed::stack_before_long_us;

// With no call left, any step is within the limit. So expanding calls always gets there.
static_assert(packed::idle_step_us + ay::registers * packed::short_event_us +
                  ay::channels * packed::fine_tone_us + packed::shape_written_us + packed::next_passage_us <=
              longest_music_step_us);

int token_bytes(const Spelling& spelling, Grammar::Symbol symbol) {
    return spelling.has_short_token(symbol) ? 1 : 2;
}

// What expanding one call adds.
int copy_bytes(const Grammar& grammar, const Spelling& spelling, Grammar::Symbol call) {
    int bytes = -token_bytes(spelling, call);
    for (const Grammar::Symbol symbol : grammar.phrases[Grammar::callee(call)])
        bytes += token_bytes(spelling, symbol);
    return bytes;
}

bool expand_only_calls(Grammar& grammar) {
    const Spelling spelling{grammar, 0};
    return expand_calls(grammar, [&](Grammar::Site site) {
        return spelling.callers(Grammar::callee(grammar.at(site))) == 1;
    });
}

// A call goes if a copy there is cheap enough, or if copies in place of all that phrase's calls are.
void expand_dear_calls(Grammar& grammar, int byte_price_us) {
    const Spelling spelling{grammar, byte_price_us};
    expand_calls(grammar, [&](Grammar::Site site) {
        const Grammar::Symbol call = grammar.at(site);
        const std::size_t callee = Grammar::callee(call);
        const std::int64_t one_copy = copy_bytes(grammar, spelling, call);
        const std::int64_t all_copies =
            one_copy * (spelling.callers(callee) - 1) - token_bytes(spelling, call) - 1;
        return one_copy * byte_price_us <= spelling.plays(site.phrase) * call_and_return_us ||
               all_copies * byte_price_us <= spelling.plays(callee) * call_and_return_us;
    });
}

// A phrase leaves room on the stack for the call that reaches it. Expanding a call never deepens another.
void expand_deep_calls(Grammar& grammar) {
    std::vector<int> depths(grammar.phrases.size());
    expand_calls(grammar, [&](Grammar::Site site) {
        const int room = packed::deepest_call - (site.phrase < grammar.first_stream ? 1 : 0);
        const int below = depths[Grammar::callee(grammar.at(site))];
        depths[site.phrase] = std::max(depths[site.phrase], std::min(below + 1, room));
        return below >= room;
    });
}

// Each slow step gives up the calls that save all the slow steps most time for their bytes.
bool expand_calls_of_slow_steps(Grammar& grammar, int byte_price_us) {
    const Spelling spelling{grammar, byte_price_us};
    std::vector<StepTime> slow = step_times(grammar, spelling);
    std::erase_if(slow, [](const StepTime& step) { return step.us <= longest_music_step_us; });

    std::map<Grammar::Site, double> merits;
    for (const StepTime& step : slow) {
        for (const auto& [site, us] : step.calls)
            merits[site] += std::min(us, step.us - longest_music_step_us);
    }
    for (auto& [site, merit] : merits) merit /= 1 + copy_bytes(grammar, spelling, grammar.at(site));

    std::set<Grammar::Site> chosen;
    for (StepTime& step : slow) {
        for (const auto& [site, us] : step.calls) step.us -= chosen.contains(site) ? us : 0;
        std::ranges::stable_sort(step.calls, std::greater{},
                                 [&](const StepTime::Call& call) { return merits[call.site]; });
        for (const auto& [site, us] : step.calls) {
            if (step.us > longest_music_step_us && chosen.insert(site).second) step.us -= us;
        }
    }
    return expand_calls(grammar, [&](Grammar::Site site) { return chosen.contains(site); });
}

}  // namespace

void prune_calls(Grammar& grammar, int byte_price_us) {
    expand_only_calls(grammar);
    expand_dear_calls(grammar, byte_price_us);
    expand_only_calls(grammar);
    expand_deep_calls(grammar);
    while (expand_calls_of_slow_steps(grammar, byte_price_us)) expand_only_calls(grammar);
}

}  // namespace tribeam
