#include "scene/baker/bake.hpp"

#include <algorithm>
#include <utility>

#include "scene/baker/run_tokens.hpp"
#include "scene/baker/store_code.hpp"
#include "scene/encoding/fill_record.hpp"
#include "scene/encoding/page.hpp"
#include "scene/encoding/triangles_data.hpp"

namespace tribeam {
namespace {

// As in firmware/baked/player.s.
enum Command : std::uint8_t { end_of_frame, end_of_loop, code, runs, triangles, erase };

constexpr int field_us = 19'968;
constexpr int frame_overhead_us = 250;
constexpr int command_us = 100;
constexpr std::size_t longest_triangle_list = 256;  // keeps the ends of the banks in use

// One way to make a frame.
struct Form {
    std::vector<Piece> pieces{};

    [[nodiscard]] int bytes() const {
        int sum = 1;
        for (const Piece& piece : pieces) sum += static_cast<int>(piece.bytes.size());
        return sum;
    }
    [[nodiscard]] int fields() const {
        int us = frame_overhead_us;
        for (const Piece& piece : pieces) us += command_us + piece.time;
        return (us + field_us - 1) / field_us;
    }
};

Piece command(std::initializer_list<int> head, const Piece& body) {
    Piece piece{{head.begin(), head.end()}, body.time};
    std::ranges::copy(body.bytes, std::back_inserter(piece.bytes));
    return piece;
}

// The times are estimates from the prices in fill.s and erase.s.
Form as_triangles(const Frame& before, const Frame& frame, EdgeRule rule) {
    Form form;
    const auto [last_column, words, further_rows, top] = rectangle_round(before);
    if (words > 0)
        form.pieces.emplace_back().add({erase, last_column, words, further_rows, top},
                                       500 + (further_rows + 1) * (9 + 4 * words));
    Piece list;
    for (const Triangle& triangle : frame) {
        const auto [a, b, c] = triangle.top_to_bottom();
        const int area = std::abs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
        const Bytes record = fill_record(triangle, rule);
        list.bytes.insert(list.bytes.end(), record.begin(), record.end());
        list.time += 100 + (c.y - a.y) * (rule == EdgeRule::tight ? 50 : 64) + area * 3 / 4;
        if (list.bytes.size() < longest_triangle_list && &triangle != &frame.back()) continue;
        list.bytes.push_back(fill_end);
        form.pieces.push_back(command({triangles}, std::exchange(list, {})));
    }
    return form;
}

void for_each_difference(const ScenePage& before, const ScenePage& after, const auto& visit) {
    for (int start = 0; start < std::ssize(after); start += Difference::size) {
        const Difference difference{std::span{before}.subspan(start, Difference::size),
                                    std::span{after}.subspan(start, Difference::size)};
        if (!std::ranges::equal(difference.before, difference.after)) visit(difference, start >> 8);
    }
}

// Runs throughout, and then with one 2 KB after another as code.
std::vector<Form> as_changes(const ScenePage& before, const ScenePage& after, const RunTokens& tokens) {
    std::vector<Form> forms(1);
    std::vector<Piece> as_code;
    for_each_difference(before, after, [&](const Difference& difference, int high) {
        forms[0].pieces.push_back(command({runs, high}, tokens.encode(difference)));
        const Piece stores = store_code(difference);
        const int size = static_cast<int>(stores.bytes.size());
        as_code.push_back(command({code, high, size & 0xff, size >> 8}, stores));
    });
    for (std::size_t i = 0; i < as_code.size(); ++i) {
        Form next = forms.back();
        next.pieces[i] = as_code[i];
        forms.push_back(std::move(next));
    }
    return forms;
}

// From the smallest, each quicker than the last, and none too large to be of use.
std::vector<Form> worth_keeping(std::vector<Form> forms, std::size_t room) {
    std::ranges::stable_sort(forms, {}, [](const Form& form) {
        return std::pair{form.bytes(), form.fields()};
    });
    std::vector<Form> kept;
    for (Form& form : forms) {
        if (kept.empty() || (form.fields() < kept.back().fields() && std::cmp_less(form.bytes(), room)))
            kept.push_back(std::move(form));
    }
    return kept;
}

// Takes the steps that save most fields for their bytes, for as long as they fit.
std::vector<const Form*> quickest_within(const std::vector<std::vector<Form>>& frames, std::int64_t room) {
    struct Step {
        double worth;
        std::size_t frame;
        const Form* form;
    };
    std::vector<const Form*> chosen;
    std::vector<Step> steps;
    for (const std::vector<Form>& forms : frames) {
        for (std::size_t to = 1; to < forms.size(); ++to) {
            double worth = field_us;
            for (std::size_t from = 0; from < to; ++from) {
                worth = std::min(worth, 1.0 * (forms[from].fields() - forms[to].fields()) /
                                            (forms[to].bytes() - forms[from].bytes()));
            }
            steps.push_back({worth, chosen.size(), &forms[to]});
        }
        room -= chosen.emplace_back(forms.data())->bytes();
    }
    std::ranges::stable_sort(steps, std::greater{}, &Step::worth);
    for (const auto& [worth, frame, form] : steps) {
        const int more = form->bytes() - chosen[frame]->bytes();
        if (more <= 0 || more > room) continue;
        room -= more;
        chosen[frame] = form;
    }
    return chosen;
}

}  // namespace

std::optional<Baked> bake(const Scene& scene, const PlayerOptions& options, std::size_t room,
                          const Symbols& symbols) {
    // Each page's first frame is drawn on nothing, and comes again at the loop's end.
    const int count = static_cast<int>(scene.frames.size());
    if (count == 0) return std::nullopt;
    const Frame blank;
    const auto frame = [&](int i) -> const Frame& { return i < 0 ? blank : scene.frames[i % count]; };
    const auto page = [&](int i) { return page_of(frame(i), options.edges); };

    RunTokens tokens;
    for (int i = options.buffers; i < count + options.buffers; ++i) {
        for_each_difference(page(i - options.buffers), page(i),
                            [&](const Difference& difference, int) { tokens.learn(difference); });
    }
    tokens.choose();
    std::vector<std::vector<Form>> frames;
    for (int i = 0; i < count + options.buffers; ++i) {
        std::vector<Form> forms = as_changes(page(i - options.buffers), page(i), tokens);
        forms.push_back(as_triangles(frame(i - options.buffers), frame(i), options.edges));
        frames.push_back(worth_keeping(std::move(forms), room));
    }

    // The ends of the banks waste a little, which only laying it out can tell.
    for (auto allowed = static_cast<std::int64_t>(room); allowed > 0;) {
        Baked baked{.run_tokens = tokens.tables(symbols)};
        const std::vector<const Form*> chosen = quickest_within(frames, allowed);
        for (int i = 0; i < std::ssize(chosen); ++i) {
            if (i == options.buffers) baked.loop_start = baked.data.bytes.size();
            for (const Piece& piece : chosen[i]->pieces)
                baked.data.append(piece.bytes,
                                  {piece.bytes[0] == erase ? std::nullopt : std::optional{i % count}});
            baked.data.append({i + 1 == std::ssize(chosen) ? end_of_loop : end_of_frame}, {});
        }
        if (baked.data.bytes.size() <= room) return baked;
        allowed -= static_cast<std::int64_t>(baked.data.bytes.size() - room + room / 256);
    }
    return std::nullopt;
}

}  // namespace tribeam
