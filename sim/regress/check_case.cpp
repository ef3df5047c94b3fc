#include <fmt/format.h>

#include "base/text.hpp"
#include "media/png.hpp"
#include "media/rom.hpp"
#include "regress/command_case.hpp"
#include "regress/operator.hpp"
#include "regress/verdicts.hpp"

namespace tribeam {
namespace {

constexpr std::size_t most_faults_in_a_message = 40;

class CheckCase : CommandCase {
public:
    CheckCase(const Case& job, const ParseCommand& parse) : CommandCase{job, parse} {}

    Result run() {
        try {
            const RunOptions options = case_options();
            result_.signature = what_is_missing(options.input);
            if (!result_.signature.empty()) {
                result_.status = Status::skipped;
                return result_;
            }
            if (const std::optional<Mismatch> mismatch = operate(options))
                return explain(*mismatch, [this](const RunOptions& again) { operate_again(again); });
        } catch (const InputError& error) {
            return fail("the command is refused", fmt::format("{}\n", error.what()));
        }
        return conclude();
    }

private:
    [[nodiscard]] std::string what_is_missing(const InputOptions& input) const {
        for (const std::string& file : job_.check.needs) {
            if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return file + " is missing";
        }
        if (!input.is_basic || !input.roms.empty()) return {};
        const RomFolder folder{input.rom_folder};
        const CpcModel model = input.program.model_or_usual();
        const bool has_amsdos = facts_of(model).has_disc_drive;
        std::vector<std::filesystem::path> read;
        const Roms roms = folder.load(model, has_amsdos, read);
        if (has_basic(roms) && (!has_amsdos || roms.upper.contains(amsdos_rom))) return {};
        return "the ROMs are missing: " + folder.advice(model, has_amsdos, roms);
    }

    std::optional<Mismatch> operate(const RunOptions& options) {
        Session session{options};
        Operator person{session, job_.check.procedure, std::bind_front(&CheckCase::keep_page, this)};
        has_ended_ = person.run();
        if (!person.printed().empty()) result_.pages.emplace_back().text = person.printed();
        result_.simulated_us = session.machine().field_start().count();
        session.finish();
        return session.mismatch();
    }

    void operate_again(const RunOptions& options) const {
        Session session{options};
        Operator person{session, job_.check.procedure, [](const std::string&, const Picture&) {}};
        person.run();
        session.finish();
    }

    void keep_page(const std::string& text, const Picture& picture) {
        const std::filesystem::path report{job_.report_folder};
        Page& page = result_.pages.emplace_back();
        page.text = text;
        page.picture = fmt::format("{}/page{:03}.png", job_.own_folder, result_.pages.size());
        make_folder(report / job_.own_folder);
        write_file(report / page.picture, encode_png(picture));
    }

    // What is wrong with the run as a whole, if anything. A suite can list these lines as known too.
    [[nodiscard]] std::string shortfall() const {
        if (result_.pages.empty()) return has_ended_ ? "no text" : "no end, and no text";
        if (!has_ended_) {
            const std::string& text = result_.pages.back().text;
            const std::string lines = text.substr(0, text.find_last_not_of('\n') + 1);
            return "no end after: " + lines.substr(lines.rfind('\n') + 1);
        }
        std::ptrdiff_t verdicts = 0;
        for (const Page& page : result_.pages)
            verdicts += page.right + std::ssize(page.wrong) + std::ssize(page.known);
        const int wanted = job_.check.criteria.verdicts;
        return verdicts < wanted ? fmt::format("only {} of {}", verdicts, counted(wanted, "verdict")) : "";
    }

    Result conclude() {
        const Criteria& criteria = job_.check.criteria;
        for (Page& page : result_.pages) judge(page, criteria);
        if (const std::string line = shortfall(); !line.empty())
            add_fault(result_.pages.empty() ? result_.pages.emplace_back() : result_.pages.back(), line,
                      criteria);

        if (const std::string wrong = listed(&Page::wrong); !wrong.empty())
            return fail(fmt::format("{} {}", job_.group, has_ended_ ? "fails" : "never ends"), wrong);
        result_.message = listed(&Page::known);
        if (!result_.message.empty()) {
            result_.status = Status::expected;
            result_.signature = reasons();
        } else if (std::ranges::all_of(result_.pages, [](const Page& page) { return page.right == 0; })) {
            result_.status = Status::unjudged;
            result_.signature = "only a person can judge its pictures";
        }
        return result_;
    }

    [[nodiscard]] std::string listed(Words Page::*faults) const {
        std::string text;
        std::size_t count = 0;
        for (std::size_t i = 0; i < result_.pages.size(); ++i) {
            for (const std::string& line : result_.pages[i].*faults) {
                if (++count > most_faults_in_a_message) return text + "and more\n";
                text += result_.pages.size() > 1 ? fmt::format("page {}: {}\n", i + 1, line) : line + "\n";
            }
        }
        return text;
    }

    // Of the known failures that have happened.
    [[nodiscard]] std::string reasons() const {
        std::set<std::string> all;
        for (const Page& page : result_.pages) {
            for (const std::string& fault : page.known)
                all.insert(fault.substr(fault.find(before_reason) + before_reason.size()));
        }
        return fmt::format("{}: {}", job_.group, fmt::join(all, "; "));
    }

    bool has_ended_ = false;
};

}  // namespace

Outcome run_check_case(const Case& job, const ParseCommand& parse) {
    return {CheckCase{job, parse}.run(), {}};
}

}  // namespace tribeam
