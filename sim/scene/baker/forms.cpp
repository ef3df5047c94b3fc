#include "scene/baker/forms.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "scene/baker/store_code.hpp"

namespace tribeam {
namespace {

constexpr int frame_overhead_us = 250;
constexpr int command_us = 100;

void for_each_difference(const ScenePage& before, const ScenePage& after, const auto& visit) {
    for (int start = 0; start < std::ssize(after); start += PageChange::size) {
        const PageChange difference{std::span{before}.subspan(start, PageChange::size),
                                    std::span{after}.subspan(start, PageChange::size)};
        if (!std::ranges::equal(difference.before, difference.after)) visit(difference, start >> 8);
    }
}

// Runs throughout, and then with one 2 KB after another as code.
std::vector<Form> as_changes(const ScenePage& before, const ScenePage& after, const Recipe& recipe,
                             const RunTokens& tokens) {
    std::vector<Form> forms(1);
    std::vector<Piece> as_code;
    for_each_difference(before, after, [&](const PageChange& difference, int high) {
        forms[0].pieces.push_back(tokens.encode(difference).after({recipe.runs_command, high}));
        const Piece stores = store_code(difference, recipe.stack);
        const int size = static_cast<int>(stores.bytes.size());
        as_code.push_back(stores.after({recipe.code_command, high, size & 0xff, size >> 8}));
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
        return std::pair{form.bytes(), form.fields};
    });
    std::vector<Form> kept;
    for (Form& form : forms) {
        if (kept.empty() || (form.fields < kept.back().fields && std::cmp_less(form.bytes(), room)))
            kept.push_back(std::move(form));
    }
    return kept;
}

}  // namespace

int Form::bytes() const {
    int sum = 1;
    for (const Piece& piece : pieces) sum += static_cast<int>(piece.bytes.size());
    return sum;
}

FrameForms forms_of(const Recipe& recipe, RunTokens& tokens, std::size_t room) {
    // The first frame of each page is drawn on nothing, unlike the rest.
    for (int i = std::min(recipe.buffers, recipe.frames - 1); i < recipe.frames; ++i) {
        for_each_difference(recipe.page(i - recipe.buffers), recipe.page(i),
                            [&](const PageChange& difference, int) { tokens.learn(difference); });
    }
    tokens.choose();

    FrameForms frames;
    for (int i = 0; i < recipe.frames; ++i) {
        std::vector<Form> forms = as_changes(recipe.page(i - recipe.buffers), recipe.page(i), recipe, tokens);
        forms.push_back({recipe.as_triangles(i)});
        for (Form& form : forms) {
            int us = frame_overhead_us;
            for (const Piece& piece : form.pieces) us += command_us + piece.time;
            form.fields = (us + recipe.free_us - 1) / recipe.free_us;
        }
        frames.push_back(worth_keeping(std::move(forms), room));
    }
    return frames;
}

std::vector<const Form*> quickest_within(const FrameForms& frames, std::int64_t room) {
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
                worth = std::min(worth, 1.0 * (forms[from].fields - forms[to].fields) /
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

std::vector<const Form*> evenest_within(const FrameForms& frames, std::int64_t room, int quick_enough) {
    std::vector<const Form*> chosen;
    // The slowest comes first, and of equals the one whose next form costs least.
    std::priority_queue<std::tuple<int, int, std::size_t>> waiting;
    const auto offer = [&](std::size_t frame) {
        const Form* form = chosen[frame];
        if (form->fields > quick_enough && form != &frames[frame].back())
            waiting.emplace(form->fields, form->bytes() - std::next(form)->bytes(), frame);
    };
    for (const std::vector<Form>& forms : frames) {
        room -= chosen.emplace_back(forms.data())->bytes();
        offer(chosen.size() - 1);
    }
    while (!waiting.empty()) {
        const auto [fields, saving, frame] = waiting.top();
        waiting.pop();
        if (room + saving < 0) continue;
        room += saving;
        ++chosen[frame];
        offer(frame);
    }
    return chosen;
}

}  // namespace tribeam
