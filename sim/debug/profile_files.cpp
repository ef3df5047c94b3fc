#include "debug/profile_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"

namespace tribeam {
namespace {

using Node = Profile::Node;

// From the top down to the node itself.
std::vector<std::string> path_to(const Profile& profile, int node) {
    std::vector<std::string> path;
    for (; node != Profile::root; node = profile.nodes[node].parent)
        path.insert(path.begin(), profile.nodes[node].routine);
    return path;
}

struct Row {
    std::string routine;
    Microseconds own{};
    Microseconds inclusive{};
    TStates waits{};
    std::int64_t calls = 0;
};

std::vector<Row> rows_of(const Profile& profile) {
    std::map<std::string, Row> by_name;
    for (int i = 0; i < std::ssize(profile.nodes); ++i) {
        const Node& node = profile.nodes[i];
        Row& row = by_name[node.routine];
        row = {node.routine, row.own + node.own, row.inclusive, row.waits + node.waits,
               row.calls + node.calls};
        const std::vector<std::string> path = path_to(profile, i);
        for (const std::string& routine : std::set(path.begin(), path.end()))
            by_name[routine].inclusive += node.own;
    }
    std::vector<Row> rows;
    rows.reserve(by_name.size());
    for (const auto& [name, row] : by_name) rows.push_back(row);
    std::ranges::stable_sort(rows, std::greater{}, &Row::own);
    return rows;
}

}  // namespace

std::string profile_table(const Profile& profile) {
    const std::vector<Row> rows = rows_of(profile);
    Row total{"total"};
    for (const Row& row : rows)
        total = {total.routine, total.own + row.own, total.own + row.own, total.waits + row.waits,
                 total.calls + row.calls};

    std::string table = fmt::format("{:>12}{:>7}{:>14}{:>14}{:>10}  routine\n", "own us", "%", "inclusive us",
                                    "waiting us", "calls");
    const auto add = [&](const Row& row) {
        table += fmt::format("{:>12}{:>7.1f}{:>14}{:>14.2f}{:>10}  {}\n", row.own.count(),
                             100.0 * row.own / std::max(total.own, Microseconds{1}), row.inclusive.count(),
                             1.0 * row.waits / Microseconds{1}, row.calls, row.routine);
    };
    std::ranges::for_each(rows, add);
    add(total);
    return table;
}

std::string callgrind_file(const Profile& profile, const std::string& program) {
    std::vector<Node> inclusive = profile.nodes;
    for (auto node = inclusive.rbegin(); node != inclusive.rend(); ++node) {
        if (node->parent == Profile::root) continue;
        inclusive[node->parent].own += node->own;
        inclusive[node->parent].waits += node->waits;
    }
    Node total{};
    for (const Node& node : profile.nodes) {
        total.own += node.own;
        total.waits += node.waits;
    }
    std::string text = fmt::format(
        "# callgrind format\nversion: 1\ncreator: tribeam\ncmd: {}\n"
        "event: us : CPC microseconds\nevent: waits : T-states spent waiting\nevents: us waits\n"
        "summary: {} {}\n\nfl=z80\n",
        printable(program, 256), total.own.count(), total.waits.count());
    for (std::size_t i = 0; i < profile.nodes.size(); ++i) {
        const Node& node = profile.nodes[i];
        text += fmt::format("\nfn={}\n0 {} {}\n", node.routine, node.own.count(), node.waits.count());
        if (node.parent == Profile::root) continue;
        // The format has no edge without a call, so a jump counts as one.
        text += fmt::format("fn={}\ncfn={}\ncalls={} 0\n0 {} {}\n", profile.nodes[node.parent].routine,
                            node.routine, std::max<std::int64_t>(node.calls, 1), inclusive[i].own.count(),
                            inclusive[i].waits.count());
    }
    return text;
}

std::string speedscope_file(const Profile& profile, const std::string& program) {
    using Json = nlohmann::ordered_json;
    std::map<std::string, std::size_t> numbers;
    Json frames = Json::array();
    Json samples = Json::array();
    Json weights = Json::array();
    Microseconds total{};
    for (int i = 0; i < std::ssize(profile.nodes); ++i) {
        const Node& node = profile.nodes[i];
        if (numbers.try_emplace(node.routine, frames.size()).second)
            frames.push_back({{"name", node.routine}});
        Json& stack = samples.emplace_back(Json::array());
        for (const std::string& routine : path_to(profile, i)) stack.push_back(numbers.at(routine));
        weights.push_back(node.own.count());
        total += node.own;
    }
    const Json only{{"type", "sampled"}, {"name", printable(program, 256)}, {"unit", "microseconds"},
                    {"startValue", 0},   {"endValue", total.count()},       {"samples", samples},
                    {"weights", weights}};
    return Json{{"$schema", "https://www.speedscope.app/file-format-schema.json"},
                {"shared", {{"frames", frames}}},
                {"profiles", Json::array({only})}}
               .dump() +
           "\n";
}

}  // namespace tribeam
