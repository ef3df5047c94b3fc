#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "regress/summary.hpp"

namespace tribeam {
namespace {

void add_verdict(pugi::xml_node test, const Result& result, const std::filesystem::path& folder) {
    pugi::xml_node verdict = test.append_child(result.status == Status::failed ? "failure" : "skipped");
    verdict.append_attribute("message") = result.signature.c_str();
    verdict.text() = fmt::format("{}\n{}\n{}", result.message, fmt::join(result.steps, "\n"),
                                 command_of(result.command, folder))
                         .c_str();
}

// Jenkins and GitLab show a file that is named in this way.
void add_output(pugi::xml_node test, const Result& result, const std::filesystem::path& folder) {
    std::string text = tally_of(result) + "\n";
    for (const Page& page : result.pages) {
        text += "\n" + page.text;
        if (!page.picture.empty())
            text += fmt::format("[[ATTACHMENT|{}]]\n", (folder / page.picture).string());
    }
    test.append_child("system-out").text() = text.c_str();
}

}  // namespace

std::string junit_report(const Summary& summary, const std::filesystem::path& folder) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    suite.append_attribute("name") = summary.suite.c_str();
    suite.append_attribute("tests") = summary.results.size();
    suite.append_attribute("failures") = summary.count(Status::failed);
    suite.append_attribute("errors") = 0;
    suite.append_attribute("skipped") =
        summary.count(Status::expected) + summary.count(Status::skipped) + summary.count(Status::unjudged);
    suite.append_attribute("time").set_value(summary.seconds, 6);
    for (const Result& result : summary.results) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = result.group.c_str();
        test.append_attribute("name") = result.name.c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
        if (result.status != Status::passed && result.status != Status::updated)
            add_verdict(test, result, folder);
        if (!result.pages.empty()) add_output(test, result, folder);
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace tribeam
