#pragma once

// What the parts of the HTML report share.

#include <fmt/format.h>

#include <pugixml.hpp>

#include "base/text.hpp"
#include "regress/summary.hpp"

namespace tribeam::html {

using Node = pugi::xml_node;

inline Node add(Node parent, const char* tag, const std::string& text = "") {
    Node node = parent.append_child(tag);
    node.text() = printable_lines(text).c_str();
    return node;
}

inline void add_row(Node table, const Words& cells, const char* tag = "td") {
    const Node row = add(table, "tr");
    for (const std::string& cell : cells) add(row, tag, cell);
}

inline void add_list(Node parent, const std::string& title, const Words& items) {
    if (items.empty()) return;
    const Node details = add(parent, "details");
    add(details, "summary", fmt::format("{} ({})", title, items.size()));
    add(details, "pre", fmt::format("{}", fmt::join(items, "\n")));
}

// Nothing, unless the run was of a user's core.
void add_score_card(Node body, const Summary& summary, const std::filesystem::path& folder);

// Tests by CRTC types. Each test's name leads to its pages.
void add_table_of_checks(Node body, const Summary& summary);
void add_pages_of_checks(Node body, const Summary& summary);

}  // namespace tribeam::html
