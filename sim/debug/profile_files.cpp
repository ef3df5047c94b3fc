#include "debug/profile_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/assembler_text.hpp"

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

std::string line_table(const Profile& profile, Microseconds total) {
    constexpr std::size_t most_rows = 40;
    std::map<SourcePlace, Profile::Line> sums;
    for (const Node& node : profile.nodes) {
        for (const auto& [place, line] : node.lines) {
            sums[place].own += line.own;
            sums[place].instructions += line.instructions;
        }
    }
    if (sums.empty()) return "";
    std::vector<std::pair<SourcePlace, Profile::Line>> rows{sums.begin(), sums.end()};
    std::ranges::stable_sort(rows, std::greater{}, [](const auto& row) { return row.second.own; });
    rows.resize(std::min(rows.size(), most_rows));

    std::string table = fmt::format("\n{:>12}{:>7}{:>14}  line\n", "own us", "%", "instructions");
    for (const auto& [place, line] : rows) {
        table += fmt::format(
            "{:>12}{:>7.1f}{:>14}  {:<16} {}\n", line.own.count(),
            100.0 * line.own / std::max(total, Microseconds{1}), line.instructions,
            profile.source->name_of(place),
            printable(replaced(std::string{without_blanks(profile.source->text_of(place))}, "\t", " "), 50));
    }
    return table;
}

// The part of a node's own time that no line has.
Profile::Line unlisted_part(const Node& node) {
    Profile::Line rest{node.own, node.waits};
    for (const auto& [place, line] : node.lines) rest = {rest.own - line.own, rest.waits - line.waits};
    return rest;
}

// The format tells routines apart by their files too. So each gets one: that of its first line.
std::map<std::string, std::string> files_of_routines(const Profile& profile) {
    std::map<std::string, std::string> files;
    for (const Node& node : profile.nodes) {
        if (!node.lines.empty())
            files.try_emplace(node.routine, profile.source->files()[node.lines.begin()->first.file].name);
    }
    for (const Node& node : profile.nodes) files.try_emplace(node.routine, "z80");
    return files;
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
    return table + line_table(profile, total.own);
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
        "summary: {} {}\n",
        printable(program, 256), total.own.count(), total.waits.count());
    const std::map<std::string, std::string> files = files_of_routines(profile);
    std::string file_in_use;
    const auto start_routine = [&](const std::string& routine) {
        if (std::exchange(file_in_use, files.at(routine)) != files.at(routine))
            text += "fl=" + file_in_use + "\n";
        text += "fn=" + routine + "\n";
    };
    for (std::size_t i = 0; i < profile.nodes.size(); ++i) {
        const Node& node = profile.nodes[i];
        text += "\n";
        start_routine(node.routine);
        const Profile::Line rest = unlisted_part(node);
        text += fmt::format("0 {} {}\n", rest.own.count(), rest.waits.count());
        for (const auto& [place, line] : node.lines) {
            const std::string& file = profile.source->files()[place.file].name;
            if (std::exchange(file_in_use, file) != file) text += "fi=" + file + "\n";
            text += fmt::format("{} {} {}\n", place.line, line.own.count(), line.waits.count());
        }
        if (file_in_use != files.at(node.routine)) file_in_use.clear();
        if (node.parent == Profile::root) continue;
        // The format has no edge without a call, so a jump counts as one.
        start_routine(profile.nodes[node.parent].routine);
        if (files.at(node.routine) != file_in_use) text += "cfi=" + files.at(node.routine) + "\n";
        text +=
            fmt::format("cfn={}\ncalls={} 0\n0 {} {}\n", node.routine, std::max<std::int64_t>(node.calls, 1),
                        inclusive[i].own.count(), inclusive[i].waits.count());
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
    const auto number_of = [&](const Json& frame) {
        const auto [entry, is_new] = numbers.try_emplace(frame.at("name"), frames.size());
        if (is_new) frames.push_back(frame);
        return entry->second;
    };
    for (int i = 0; i < std::ssize(profile.nodes); ++i) {
        const Node& node = profile.nodes[i];
        Json stack = Json::array();
        for (const std::string& routine : path_to(profile, i))
            stack.push_back(number_of({{"name", routine}}));
        samples.push_back(stack);
        weights.push_back(unlisted_part(node).own.count());
        // Each line is shown as if its routine had called it.
        for (const auto& [place, line] : node.lines) {
            samples.emplace_back(stack).push_back(
                number_of({{"name", profile.source->name_of(place)},
                           {"file", profile.source->files()[place.file].name},
                           {"line", place.line}}));
            weights.push_back(line.own.count());
        }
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
