#include "regress/suite_checks.hpp"

#include <filesystem>
#include <regex>
#include <sstream>

#include "chips/keyboard.hpp"

namespace tribeam {
namespace {

constexpr std::size_t longest_pattern = 500;
constexpr int most_pages = 999;

std::string with_type(const std::string& text, int type) {
    return replaced(text, "{crtc}", std::to_string(type));
}

// "{crtc=034}" before a pattern keeps it to those types. On the others this gives nothing.
std::string pattern_for_type(const std::string& pattern, int type) {
    static const std::regex condition{R"(^\{crtc=([0-4]+)\})"};
    std::smatch parts;
    if (!std::regex_search(pattern, parts, condition)) return with_type(pattern, type);
    return parts.str(1).find(std::to_string(type)) == std::string::npos ? ""
                                                                        : with_type(parts.suffix(), type);
}

void check_pattern(const Fields& fields, const std::string& key, const std::string& pattern,
                   unsigned least_groups) {
    try {
        if (std::regex{pattern}.mark_count() < least_groups)
            throw fields.error(key + " needs two groups in brackets, to compare");
    } catch (const std::regex_error&) {
        throw fields.error(fmt::format("{}: '{}' is no regular expression", key, printable(pattern, 60)));
    }
}

Words patterns_in(const Fields& fields, const std::string& key, unsigned least_groups = 0) {
    Words patterns = fields.texts(key);
    for (const std::string& pattern : patterns) {
        if (pattern.empty() || pattern.size() > longest_pattern)
            throw fields.error(fmt::format("{} takes patterns of 1 to {} characters", key, longest_pattern));
        std::set<std::string> variants;
        for (int type = 0; type <= 4; ++type) variants.insert(pattern_for_type(pattern, type));
        variants.erase("");
        for (const std::string& variant : variants) check_pattern(fields, key, variant, least_groups);
    }
    return patterns;
}

std::string pattern_in(const Fields& fields, const std::string& key) {
    return patterns_in(fields, key).empty() ? "" : fields.text(key);
}

Words keys_in(const Fields& fields, const std::string& key) {
    Words names = fields.texts(key);
    for (const std::string& name : names) {
        if (!key_named(name))
            throw fields.error(fmt::format("the CPC has no key named '{}'", printable(name, 20)));
    }
    return names;
}

// Empty unless the text is an address and then bytes.
std::vector<int> poke_of(const std::string& text) {
    std::vector<int> numbers;
    std::istringstream words{text};
    for (std::string word; words >> word;) {
        const std::int64_t number = parse_integer(word).value_or(-1);
        if (number < 0 || number > (numbers.empty() ? 0xffff : 0xff)) return {};
        numbers.push_back(static_cast<int>(number));
    }
    return numbers.size() < 2 ? std::vector<int>{} : numbers;
}

Words pokes_in(const Fields& fields) {
    Words pokes = fields.texts("poke");
    for (const std::string& poke : pokes) {
        if (poke_of(with_type(poke, 0)).empty() || poke_of(with_type(poke, 4)).empty())
            throw fields.error("poke takes an address and its bytes, as \"&4000 &3E 1\"");
    }
    return pokes;
}

Procedure procedure_in(const Fields& fields) {
    const auto address = [&](const std::string& key) { return fields.number(key, 0, 0xffff, no_address); };
    Procedure procedure{.binary = fields.text("binary"),
                        .disc = fields.text("disc"),
                        .answers = fields.text("answers"),
                        .keys = keys_in(fields, "keys"),
                        .next_page = keys_in(fields, "next_page").empty() ? "" : fields.text("next_page"),
                        .settle_fields = fields.number("settle_fields", 1, 100'000, 10),
                        .pictures_at = fields.numbers("pictures_at", 1, 1'000'000, {}),
                        .screen = fields.number("screen", 0, 0xc000, no_address),
                        .font = address("font"),
                        .peek = address("peek"),
                        .done = pattern_in(fields, "done"),
                        .done_at = address("done_at"),
                        .pages = fields.number("pages", 1, most_pages, 0),
                        .patience = fields.number("patience", 1, 86'400, 30)};
    if (!procedure.disc.empty() && procedure.binary.empty())
        throw fields.error("disc needs binary, the name of a file on it");
    if (procedure.done.empty() && procedure.done_at == no_address && procedure.pages == 0)
        throw fields.error("a check needs an end: done, done_at or pages");
    if (procedure.screen == no_address &&
        (procedure.pages > 0 || !procedure.next_page.empty() || !procedure.pictures_at.empty()))
        throw fields.error("pages need screen, the address to read their text from");
    return procedure;
}

Criteria criteria_in(const Fields& fields) {
    Criteria criteria{.pass = patterns_in(fields, "pass"),
                      .fail = patterns_in(fields, "fail"),
                      .same = patterns_in(fields, "same", 2),
                      .known{}};
    const bool has_answers = !criteria.pass.empty() || !criteria.same.empty();
    criteria.verdicts = fields.number("verdicts", 0, 1'000'000, has_answers ? 1 : 0);
    if (criteria.verdicts == 0 && fields.list("screen").empty())
        throw fields.error("a check needs pass or same for its verdicts, or screen for pictures");
    for (const Fields& known : fields.tables("known", {"reason", "line"})) {
        const KnownFailure failure{known.text("reason"), pattern_in(known, "line")};
        if (failure.reason.empty() || failure.line.empty())
            throw known.error("a known failure needs a reason and a line");
        criteria.known.push_back(failure);
    }
    return criteria;
}

}  // namespace

std::vector<Fields> check_tables(const Fields& file) {
    // clang-format off
    const Words keys{"name", "like", "note", "command", "crtc", "pixels_per_clock", "seconds",
                     "binary", "disc", "poke", "answers", "keys", "next_page", "settle_fields", "pictures_at",
                     "screen", "font", "peek", "done", "done_at", "pages", "patience",
                     "pass", "fail", "same", "verdicts", "known"};
    // clang-format on
    std::map<std::string, Fields> commons;
    const auto complete = [&](Fields& fields) {
        const std::string like = fields.text("like");
        if (like.empty()) return;
        if (!commons.contains(like))
            throw fields.error(fmt::format("no earlier [[common]] is named '{}'", printable(like, 40)));
        fields.inherit(commons.at(like));
    };
    for (Fields& fields : file.tables("common", keys)) {
        complete(fields);
        if (fields.text("name").empty() || !commons.emplace(fields.text("name"), fields).second)
            throw fields.error("a [[common]] needs a name of its own");
    }
    std::vector<Fields> checks = file.tables("check", keys);
    std::ranges::for_each(checks, complete);
    return checks;
}

Check check_in(const Fields& fields) {
    return {procedure_in(fields), criteria_in(fields), fields.text("note"), {}, pokes_in(fields)};
}

void locate_outside_files(Case& job) {
    const std::string mark = "{outside}";
    const char* folder = std::getenv("TRIBEAM_OUTSIDE");
    const bool is_set = folder != nullptr && *folder != 0;
    const auto locate = [&](std::string& word) {
        const std::size_t start = word.find(mark);
        if (start == std::string::npos) return;
        word.replace(start, mark.size(),
                     is_set ? std::filesystem::absolute(folder).string() : "$TRIBEAM_OUTSIDE");
        job.check.needs.push_back(word.substr(start));
    };
    std::ranges::for_each(job.arguments, locate);
    locate(job.check.procedure.disc);
    locate(job.check.procedure.binary);
}

void fit_to_type(Check& check, int type) {
    Criteria& criteria = check.criteria;
    for (Words* patterns : {&criteria.pass, &criteria.fail, &criteria.same}) {
        for (std::string& pattern : *patterns) pattern = pattern_for_type(pattern, type);
        std::erase(*patterns, "");
    }
    check.procedure.done = pattern_for_type(check.procedure.done, type);
    for (const std::string& poke : check.pokes)
        check.procedure.pokes.push_back(poke_of(with_type(poke, type)));
    for (KnownFailure& known : criteria.known) known.line = pattern_for_type(known.line, type);
    std::erase_if(criteria.known, [](const KnownFailure& known) { return known.line.empty(); });
}

}  // namespace tribeam
