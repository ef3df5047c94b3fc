#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "base/text.hpp"
#include "regress/summary.hpp"

namespace tribeam {
namespace {

// All text goes through these two, because pugixml would write characters that XML forbids.
void set_attribute(pugi::xml_node node, const char* name, const std::string& value) {
    node.append_attribute(name) = printable_lines(value).c_str();
}

void set_text(pugi::xml_node node, const std::string& text) {
    node.text() = printable_lines(text).c_str();
}

pugi::xml_node add_test(pugi::xml_node suite, const std::string& group, const std::string& name,
                        double seconds = 0) {
    const pugi::xml_node test = suite.append_child("testcase");
    set_attribute(test, "classname", group);
    set_attribute(test, "name", name);
    set_attribute(test, "time", fmt::format("{:.3f}", seconds));
    return test;
}

void add_verdict(pugi::xml_node test, const Result& result, const std::filesystem::path& folder) {
    const pugi::xml_node verdict = test.append_child(result.status == Status::failed ? "failure" : "skipped");
    set_attribute(verdict, "message", result.signature);
    set_text(verdict, fmt::format("{}\n{}\n{}", result.message, fmt::join(result.steps, "\n"),
                                  command_of(result.command, folder)));
}

// Jenkins and GitLab show a file that is named in this way.
void add_output(pugi::xml_node test, const Result& result, const std::filesystem::path& folder) {
    std::string text = tally_of(result) + "\n";
    for (const Page& page : result.pages) {
        text += "\n" + page.text;
        if (!page.picture.empty())
            text += fmt::format("[[ATTACHMENT|{}]]\n", (folder / page.picture).string());
    }
    set_text(test.append_child("system-out"), text);
}

}  // namespace

std::string junit_report(const Summary& summary, const std::filesystem::path& folder) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    for (const Result& result : summary.results) {
        const pugi::xml_node test = add_test(suite, result.group, result.name, result.seconds);
        if (result.status != Status::passed && result.status != Status::updated)
            add_verdict(test, result, folder);
        if (!result.pages.empty()) add_output(test, result, folder);
    }
    for (const std::string& name : summary.not_run) {
        pugi::xml_node test = add_test(suite, name.substr(0, name.rfind("/crtc")), name);
        set_attribute(test.append_child("skipped"), "message", "not run: the run ended before this case did");
    }
    // A CI server shows skipped cases as a success, so it takes an error to mark the run.
    if (!summary.is_complete) {
        pugi::xml_node test = add_test(suite, "tribeam", "the whole run");
        set_attribute(test.append_child("error"), "message",
                      "the run is incomplete: it was stopped, or a shard is missing");
    }

    set_attribute(suite, "name", summary.suite);
    for (const auto& [count, nodes] : {std::pair{"tests", "testcase"},
                                       {"failures", "testcase/failure"},
                                       {"errors", "testcase/error"},
                                       {"skipped", "testcase/skipped"}})
        suite.append_attribute(count) = suite.select_nodes(nodes).size();
    suite.append_attribute("time").set_value(summary.seconds, 6);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace tribeam
