#include <fmt/format.h>

#include "regress/html.hpp"
#include "regress/json.hpp"

namespace tribeam::html {
namespace {

using Cases = std::vector<const Result*>;

std::map<std::string, Cases> checks_by_test(const Summary& summary) {
    std::map<std::string, Cases> tests;
    for (const Result& result : summary.results) {
        if (result.is_check()) tests[result.group].push_back(&result);
    }
    return tests;
}

void add_status(Node cell, const Result& result) {
    const std::string status = nlohmann::json(result.status);
    Node box =
        add(cell, "div", result.pages.empty() ? status : fmt::format("{}: {}", status, tally_of(result)));
    box.append_attribute("class") = status.c_str();
    box.append_attribute("title") = printable_lines(result.signature).c_str();
}

// There may be a thousand pictures, so they stay in their files and load as they come into view.
void add_picture(Node cell, const std::string& file) {
    Node link = add(cell, "a");
    link.append_attribute("href") = file.c_str();
    Node image = link.append_child("img");
    image.append_attribute("loading") = "lazy";
    image.append_attribute("alt") = std::filesystem::path{file}.stem().c_str();
    image.append_attribute("src") = file.c_str();
}

void add_page(Node cell, const Page& page, std::size_t number) {
    if (!page.picture.empty()) add_picture(cell, page.picture);
    for (const auto& [lines, style] : {std::pair{&page.wrong, "failed"}, {&page.known, "expected"}}) {
        if (!lines->empty())
            add(cell, "pre", fmt::format("{}", fmt::join(*lines, "\n"))).append_attribute("class") = style;
    }
    const Node details = add(cell, "details");
    add(details, "summary",
        fmt::format("Page {}{}", number, page.right > 0 ? fmt::format(", {} right", page.right) : ""));
    add(details, "pre", page.text);
}

void add_pages(Node body, const Cases& cases) {
    Node table = add(body, "table");
    table.append_attribute("class") = "checks pages";
    const Node heads = add(table, "tr");
    std::size_t most_pages = 0;
    for (const Result* result : cases) {
        add_status(add(heads, "th", fmt::format("Type {}", result->crtc)), *result);
        most_pages = std::max(most_pages, result->pages.size());
    }
    for (std::size_t i = 0; i < most_pages; ++i) {
        const Node row = add(table, "tr");
        for (const Result* result : cases) {
            const Node cell = add(row, "td");
            if (i < result->pages.size()) add_page(cell, result->pages[i], i + 1);
        }
    }
}

}  // namespace

void add_table_of_checks(Node body, const Summary& summary) {
    const std::map<std::string, Cases> tests = checks_by_test(summary);
    if (tests.empty()) return;
    add(body, "h2", "Tests by CRTC types");
    add(body, "p",
        fmt::format("{} passed, {} failed, {} failed as expected, {} were skipped, and {} are unjudged: "
                    "their pictures are for a person to judge.",
                    summary.count(Status::passed), summary.count(Status::failed),
                    summary.count(Status::expected), summary.count(Status::skipped),
                    summary.count(Status::unjudged)));
    Node table = add(body, "table");
    table.append_attribute("class") = "checks";
    add_row(table, {"Test", "Type 0", "Type 1", "Type 2", "Type 3", "Type 4"}, "th");
    int number = 0;
    for (const auto& [name, cases] : tests) {
        const Node row = add(table, "tr");
        add(add(row, "td"), "a", name).append_attribute("href") = fmt::format("#test{}", ++number).c_str();
        for (int type = 0; type <= 4; ++type) {
            const Node cell = add(row, "td");
            for (const Result* result : cases) {
                if (result->crtc == type) add_status(cell, *result);
            }
        }
    }
}

void add_pages_of_checks(Node body, const Summary& summary) {
    int number = 0;
    for (const auto& [name, cases] : checks_by_test(summary)) {
        if (number == 0) add(body, "h2", "Pages");
        add(body, "h3", name).append_attribute("id") = fmt::format("test{}", ++number).c_str();
        if (!cases.front()->note.empty()) add(body, "p", cases.front()->note);
        add_pages(body, cases);
    }
}

}  // namespace tribeam::html
