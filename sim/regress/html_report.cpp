#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "regress/html.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using html::add;
using html::add_list;
using html::add_row;
using html::Node;

constexpr std::size_t failures_shown_in_full = 3;  // of each kind
constexpr std::size_t largest_picture = 1 << 20;

constexpr const char* style = R"(
body { font: 15px/1.45 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; color: #1c2128; background: #fff }
h1 { font-size: 1.5rem } h2 { font-size: 1.15rem; margin-top: 2rem; border-bottom: 1px solid #d0d7de } h3 { font-size: 1rem }
table { border-collapse: collapse } td, th { padding: .15rem 1.5rem .15rem 0; text-align: left; vertical-align: top }
pre { background: #f3f5f7; padding: .6rem; white-space: pre-wrap; overflow-wrap: anywhere; font-size: 13px }
figure { display: inline-block; width: 32%; margin: 0 1% 0 0 } img { width: 100% } a { margin-right: 1rem }
summary { cursor: pointer } section { border-left: 4px solid #c62828; padding-left: 1rem }
section.waived { border-color: #d4a72c }
.good { color: #17692e } .bad { color: #b71c1c }
.checks { width: 100% } .checks td, .checks th { padding: .15rem .5rem; border: 1px solid #d0d7de; font-size: 13px }
.checks a { margin: 0; color: inherit } .pages { table-layout: fixed } .pages pre { font-size: 11px; padding: .2rem; margin: 0 }
.pages img { max-width: 26rem; aspect-ratio: 768 / 544 }
.passed { background: #d9f2df } .failed { background: #fbdcdc } .expected { background: #fdf2cc }
.unjudged { background: #e0ecfb } .skipped { color: #6a737d }
)";

void add_failure(Node parent, const Result& result, const fs::path& folder) {
    add(parent, "p", result.name);
    add(parent, "pre", result.message);
    if (!result.steps.empty())
        add(parent, "pre", fmt::format("shrunk to:\n  {}", fmt::join(result.steps, "\n  ")));
    for (const std::string& file : result.files) {
        if (!file.ends_with(".png")) continue;
        Node figure = add(parent, "figure");
        Node image = figure.append_child("img");
        image.append_attribute("alt") = fs::path{file}.stem().c_str();
        image.append_attribute("src") =
            fmt::format("data:image/png,%{:02x}", fmt::join(read_file(folder / file, largest_picture), "%"))
                .c_str();
        add(figure, "figcaption", fs::path{file}.stem());
    }
    add(parent, "pre", command_of(result.command, folder));
    const Node links = add(parent, "p");
    for (const std::string& file : result.files)
        add(links, "a", fs::path{file}.filename()).append_attribute("href") = file.c_str();
}

void add_failures(Node body, const Summary& summary, const fs::path& folder) {
    const auto failures = summary.unlisted_failures();
    const std::set<std::string> new_failures{summary.changes.new_failures.begin(),
                                             summary.changes.new_failures.end()};
    if (!failures.empty()) add(body, "h2", "Failures");
    for (const auto& [signature, results] : failures) {
        const bool is_new = std::ranges::any_of(
            results, [&](const Result* result) { return new_failures.contains(result->name); });
        const Node section = add(body, "section");
        add(section, "h3", fmt::format("{}{} ({})", is_new ? "New: " : "", signature, results.size()));
        add_failure(section, *results.front(), folder);
        if (results.size() == 1) continue;
        const Node others = add(section, "details");
        add(others, "summary", "The others");
        for (std::size_t i = 1; i < results.size(); ++i) {
            if (i < failures_shown_in_full) add_failure(others, *results[i], folder);
            if (i >= failures_shown_in_full)
                add(others, "pre", results[i]->name + "\n" + command_of(results[i]->command, folder));
        }
    }
}

void add_reasons(Node body, const Summary& summary, Status status, const std::string& title) {
    if (summary.count(status) > 0) add(body, "h2", title);
    for (const auto& [reason, results] : summary.alike(status))
        add(body, "p", fmt::format("{} ({})", reason, results.size()));
}

void add_changes(Node body, const Summary& summary) {
    const Changes& changes = summary.changes;
    add(body, "h2", "Since the previous run");
    add(body, "p",
        !changes.compared
            ? "There is none to compare with."
            : fmt::format("{}, {} fixed, {}. Speed {:.2f} times real time, from {:.2f}.",
                          counted(std::ssize(changes.new_failures), "new failure"), changes.fixed.size(),
                          counted(changes.new_cases, "new case"), summary.speed(), changes.previous_speed));
    add_list(body, "New failures", changes.new_failures);
    add_list(body, "Fixed", changes.fixed);
}

void add_coverage(Node body, const Coverage& coverage) {
    add(body, "h2", "Coverage");
    const Node table = add(body, "table");
    for (const auto& [kind, points] : {std::pair{"Rules of the hardware", &coverage.functional},
                                       {"RTL lines", &coverage.lines},
                                       {"RTL toggles", &coverage.toggles}}) {
        add_row(table, {kind, share_hit(*points)});
        Words missed;
        for (const auto& [point, is_hit] : *points) {
            if (!is_hit) missed.push_back(point);
        }
        add_list(body, std::string{kind} + " not hit", missed);
    }
}

void add_groups(Node body, const Summary& summary) {
    std::map<std::string, Summary> groups;
    for (const Result& result : summary.results) {
        if (!result.is_check()) groups[result.group].results.push_back(result);
    }
    if (groups.empty()) return;
    add(body, "h2", "Results");
    const Node table = add(body, "table");
    add_row(table, {"Test", "Cases", "Failed", "Known", "Times real time"}, "th");
    for (const auto& [name, group] : groups) {
        add_row(table,
                {name, std::to_string(group.results.size()), std::to_string(group.count(Status::failed)),
                 std::to_string(group.count(Status::expected)), fmt::format("{:.2f}", group.speed())});
        if (group.count(Status::failed) > 0) table.last_child().append_attribute("class") = "bad";
    }
}

}  // namespace

std::string html_report(const Summary& summary, const fs::path& folder) {
    const int failed = summary.count(Status::failed);
    const std::string verdict =
        failed > 0 ? fmt::format("{} of {} failed", failed, counted(std::ssize(summary.results), "case"))
                   : fmt::format("none of {} failed", counted(std::ssize(summary.results), "case"));
    const int skipped = summary.count(Status::skipped);
    const std::string title = fmt::format("{}: {}{}{}{}", summary.suite, verdict,
                                          skipped > 0 ? fmt::format(", {} skipped", skipped) : "",
                                          summary.is_on_models ? ", on the models alone" : "",
                                          summary.is_complete ? "" : ", in an incomplete run");

    pugi::xml_document document;
    Node root = document.append_child("html");
    root.append_attribute("lang") = "en";
    Node head = root.append_child("head");
    head.append_child("meta").append_attribute("charset") = "utf-8";
    add(head, "title", title);
    add(head, "style", style);
    const Node body = add(root, "body");
    add(body, "h1", title).append_attribute("class") = failed > 0 || !summary.is_complete ? "bad" : "good";
    add(body, "p",
        fmt::format("tribeam regression, seed {}, shards {}. {:.0f} s, at {:.2f} times real time a process.",
                    summary.seed, fmt::join(summary.shards, " "), summary.seconds, summary.speed()));
    add_list(body, "Not run", {summary.not_run.begin(), summary.not_run.end()});
    html::add_score_card(body, summary, folder);
    add_changes(body, summary);
    html::add_table_of_checks(body, summary);
    add_failures(body, summary, folder);
    add_reasons(body, summary, Status::expected, "Known differences");
    add_reasons(body, summary, Status::skipped, "Skipped");
    html::add_pages_of_checks(body, summary);
    add_coverage(body, summary.coverage);
    add_groups(body, summary);

    std::ostringstream text;
    text << "<!DOCTYPE html>\n";
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration);
    return text.str() + "\n";
}

}  // namespace tribeam
