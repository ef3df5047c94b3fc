#include <fmt/core.h>

#include "base/child.hpp"
#include "base/input_error.hpp"
#include "media/png.hpp"
#include "regress/command_case.hpp"
#include "regress/core_case.hpp"
#include "regress/json.hpp"
#include "session/session.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr std::size_t largest_reference = 64 << 20;

class ProgramCase : CommandCase {
public:
    ProgramCase(const Case& job, const ParseCommand& parse) : CommandCase{job, parse} {}

    Result run() {
        try {
            RunOptions options = case_options();
            options.outputs.report = scratch_ / "report.json";
            options.outputs.screenshot = scratch_ / "actual.png";
            if (const std::optional<Mismatch> mismatch = run_to_end(options))
                return explain(*mismatch, [this](const RunOptions& again) { run_to_end(again); });
            for (const std::string& reference : {job_.timings, job_.picture}) {
                if (job_.updates && !reference.empty()) check_spares(reference);
            }
        } catch (const InputError& error) {
            return fail("the command is refused", fmt::format("{}\n", error.what()));
        }

        const json report = json::parse(read_file(scratch_ / "report.json", largest_reference));
        result_.simulated_us = report.at("simulated_us");
        // A core that differs need not give the same pictures.
        if (!result_.differences.empty()) return result_;
        const json timings{{"fields", report.at("fields")},
                           {"visible_page_writes", report.at("visible_page_writes")},
                           {"frames", report.at("frames")}};
        try {
            if (!job_.timings.empty()) check_timings(timings);
            if (!job_.picture.empty()) check_picture();
        } catch (const InputError& error) {
            return fail("a reference cannot be read",
                        fmt::format("{}\nIf the test is new, run it once with --update.", error.what()));
        }
        if (result_.status == Status::failed && job_.shares_references)
            result_.message += "If the CRTC types should differ, put {crtc} in the reference's name.\n";
        return result_;
    }

    [[nodiscard]] const Coverage& coverage() const { return coverage_; }

private:
    std::optional<Mismatch> run_to_end(const RunOptions& options) {
        Session session{options};
        has_symbols_ = session.input().symbols.contains("frame_erase");
        std::optional<Expression> expectation;
        if (!job_.expectation.empty()) expectation.emplace("expect", job_.expectation, session.symbols());
        while (!session.is_at_end()) session.run_field();
        session.finish();
        if (!job_.core.empty()) {
            Outcome judged = judge_core(job_, session.machine());
            result_ = std::move(judged.result);
            coverage_ = std::move(judged.coverage);
        }
        const Situation end{.machine = session.machine(), .has_stopped = session.stop().has_value()};
        if (expectation && !session.mismatch() && result_.differences.empty() && !expectation->holds(end)) {
            fail("the program's state differs",
                 fmt::format("{} was expected, and {}\n", job_.expectation, expectation->operands(end)));
        }
        return session.mismatch();
    }

    // With --update it stores the result as the reference, and there is nothing left to compare.
    bool must_compare(const fs::path& reference, const Bytes& actual) {
        if (!job_.updates) return true;
        if (peek_file(reference, actual.size() + 1) == actual) return false;
        make_folder(fs::absolute(reference).parent_path());
        write_file(reference, actual);
        if (result_.status != Status::failed) result_.status = Status::updated;
        return false;
    }

    void check_timings(json actual) {
        const std::string text = json_text(actual);
        if (!must_compare(job_.timings, {text.begin(), text.end()})) return;
        const json expected = json::parse(
            read_file(job_.timings, largest_reference),
            [](int depth, auto, const json&) { return depth < 4; }, false);
        if (!expected.is_object()) throw InputError{job_.timings, "not a file of timings"};
        // A reference from release 0.1 has frames only for the players, whose symbols marked them.
        if (!has_symbols_ && expected.value("frames", json{}).empty()) actual["frames"].clear();
        if (expected == actual) return;
        const json::json_pointer place{json::diff(expected, actual).front().at("path")};
        const auto at = [&](const json& all) {
            return all.contains(place) ? all.at(place).dump() : "nothing";
        };
        fail("the Z80's timings differ", fmt::format("{}: {} is {}, and {} was expected\n", job_.timings,
                                                     place.to_string(), at(actual), at(expected)));
    }

    void check_picture() {
        const Bytes file = read_file(scratch_ / "actual.png", largest_reference);
        if (!must_compare(job_.picture, file)) return;
        const Screenshot actual = decode_png("the screenshot", file);
        const Screenshot expected = decode_png(job_.picture, read_file(job_.picture, largest_reference));
        if (actual == expected) return;

        Screenshot difference = actual;
        std::size_t wrong = 0;
        for (std::size_t i = 0; i < actual.size(); ++i) {
            const bool differs = actual[i] != expected[i];
            wrong += differs ? 1 : 0;
            const auto dim = static_cast<std::uint8_t>((actual[i][0] + actual[i][1] + actual[i][2]) / 12);
            difference[i] =
                differs ? Screenshot::value_type{0xff, 0x20, 0x20} : Screenshot::value_type{dim, dim, dim};
        }
        write_file(own_file("expected.png"), encode_png(expected));
        write_file(own_file("actual.png"), file);
        write_file(own_file("difference.png"), encode_png(difference));
        const std::size_t first = std::ranges::mismatch(actual, expected).in1 - actual.begin();
        fail("the picture differs", fmt::format("{}: {} pixels differ, the first at {},{}\n", job_.picture,
                                                wrong, first % Picture::width, first / Picture::width));
    }

    Coverage coverage_;
    bool has_symbols_ = false;
    TemporaryFolder scratch_;
};

}  // namespace

Outcome run_program_case(const Case& job, const ParseCommand& parse) {
    ProgramCase program{job, parse};
    const Result result = program.run();
    return {result, program.coverage()};
}

}  // namespace tribeam
