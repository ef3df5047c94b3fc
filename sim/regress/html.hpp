#pragma once

// What the parts of the HTML report share.

#include <pugixml.hpp>

#include "regress/summary.hpp"

namespace tribeam::html {

using Node = pugi::xml_node;

inline Node add(Node parent, const char* tag, const std::string& text = "") {
    Node node = parent.append_child(tag);
    node.text() = text.c_str();
    return node;
}

inline void add_row(Node table, const Words& cells, const char* tag = "td") {
    const Node row = add(table, "tr");
    for (const std::string& cell : cells) add(row, tag, cell);
}

// Tests by CRTC types. Each test's name leads to its pages.
void add_table_of_checks(Node body, const Summary& summary);
void add_pages_of_checks(Node body, const Summary& summary);

}  // namespace tribeam::html
