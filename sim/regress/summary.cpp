#include "regress/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "base/child.hpp"
#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "regress/json.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_summary = 128 << 20;
constexpr int deepest_json = 8;

// Only a random case's name ends in a number, as in "writes/crtc1/x16/3".
bool is_random(const std::string& name) {
    return parse_integer(name.substr(name.rfind('/') + 1)).has_value();
}

std::map<std::string, LastVerdict> last_verdicts(const Summary& summary) {
    std::map<std::string, LastVerdict> verdicts = summary.earlier;
    for (const Result& result : summary.results) {
        if (result.status != Status::skipped)
            verdicts[result.name] = {result.status == Status::failed, result.signature, summary.seed};
    }
    return verdicts;
}

std::string missing_shards(const Words& shards) {
    for (const std::string& shard : shards) {
        const std::string total = shard.substr(std::min(shard.find('/'), shard.size()));
        for (int i = 1; total.size() > 1 && i <= parse_integer(total.substr(1)).value_or(0); ++i) {
            if (std::ranges::count(shards, std::to_string(i) + total) == 0) return std::to_string(i) + total;
        }
    }
    return {};
}

}  // namespace

void Coverage::add(const Coverage& other) {
    for (const auto kind : {&Coverage::functional, &Coverage::lines, &Coverage::toggles, &Coverage::kept}) {
        for (const auto& [point, is_hit] : other.*kind) (this->*kind)[point] |= is_hit;
    }
}

Words Result::all_files() const {
    Words all = files;
    for (const ListedDifference& difference : differences) {
        for (const std::string& file : {difference.program, difference.waveform}) {
            if (!file.empty() && std::ranges::count(all, file) == 0) all.push_back(file);
        }
    }
    for (const Page& page : pages) {
        if (!page.picture.empty()) all.push_back(page.picture);
    }
    return all;
}

int Summary::count(Status status) const {
    return static_cast<int>(std::ranges::count(results, status, &Result::status));
}

double Summary::speed() const {
    double simulated = 0;
    double spent = 0;
    for (const Result& result : results) {
        simulated += 1e-6 * result.simulated_us;
        spent += result.seconds;
    }
    return spent > 0 ? simulated / spent : 0;
}

std::map<std::string, std::vector<const Result*>> Summary::alike(Status status) const {
    std::map<std::string, std::vector<const Result*>> groups;
    for (const Result& result : results) {
        if (result.status == status) groups[result.signature].push_back(&result);
    }
    for (auto& [signature, group] : groups)
        std::ranges::stable_sort(group, {}, [](const Result* result) { return result->steps.size(); });
    return groups;
}

std::map<std::string, std::vector<const Result*>> Summary::unlisted_failures() const {
    auto groups = alike(Status::failed);
    std::erase_if(groups, [](const auto& group) { return !group.second.front()->differences.empty(); });
    return groups;
}

void Summary::compare_with(const Summary& previous) {
    earlier = last_verdicts(previous);
    std::set<std::string> old_signatures;
    for (const auto& [name, verdict] : earlier) {
        if (verdict.has_failed) old_signatures.insert(verdict.signature);
    }
    changes = {.compared = true, .new_failures{}, .fixed{}, .previous_speed = previous.speed()};
    for (const Result& result : results) {
        if (result.status == Status::skipped) continue;
        const auto before = earlier.extract(result.name);
        if (!before) ++changes.new_cases;
        // With another seed, a random case of the same name is another program.
        const bool has_run_before = before && (!is_random(result.name) || before.mapped().seed == seed);
        const bool had_failed = has_run_before && before.mapped().has_failed;
        if (result.status != Status::failed) {
            if (had_failed) changes.fixed.push_back(result.name);
            continue;
        }
        // A new random program often meets an old fault, which its signature gives away.
        const bool is_old = has_run_before
                                ? had_failed && before.mapped().signature == result.signature
                                : is_random(result.name) && old_signatures.contains(result.signature);
        if (!is_old) changes.new_failures.push_back(result.name);
    }
}

std::string command_of(const Words& arguments, const fs::path& report_folder) {
    Words words{own_program()};
    for (const std::string& word : arguments)
        words.push_back(word.starts_with("cases/") ? (report_folder / word).string() : word);
    return shell_command(words);
}

std::string tally_of(const Result& result) {
    std::ptrdiff_t right = 0;
    std::ptrdiff_t wrong = 0;
    std::ptrdiff_t known = 0;
    for (const Page& page : result.pages) {
        right += page.right;
        wrong += std::ssize(page.wrong);
        known += std::ssize(page.known);
    }
    Words parts;
    for (const auto& [count, kind] : {std::pair{right, "right"}, {wrong, "wrong"}, {known, "known"}}) {
        if (count > 0) parts.push_back(fmt::format("{} {}", count, kind));
    }
    return parts.empty() ? counted(std::ssize(result.pages), "page")
                         : fmt::format("{}", fmt::join(parts, ", "));
}

std::string share_hit(const Points& points) {
    const auto hit = std::ranges::count(points, true, &Points::value_type::second);
    return points.empty() ? "not measured"
                          : fmt::format("{:.1f}% ({} of {})", std::floor(1000.0 * hit / points.size()) / 10,
                                        hit, points.size());
}

Summary read_summary(const fs::path& folder) {
    const fs::path path = folder / "summary.json";
    const auto refuse_depth = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        if (depth > deepest_json)
            throw InputError{path.string(), "not a summary of tribeam's: it is nested too deeply"};
        return true;
    };
    try {
        const Bytes file = read_file(path, largest_summary);
        const nlohmann::json json = nlohmann::json::parse(file, refuse_depth);
        if (json.at("format") != Summary{}.format)
            throw InputError{path.string(), "written by a later tribeam"};
        if (!json.at("results").is_array()) throw InputError{path.string(), "not a summary of tribeam's"};
        auto summary = json.get<Summary>();
        for (const Result& result : summary.results) {
            for (const std::string& name : result.all_files()) {
                static const std::regex own{R"(cases/[\w-]{1,100}/[a-z0-9]{1,20}\.[a-z]{1,4})"};
                if (name.size() > 200 || !std::regex_match(name, own))
                    throw InputError{path.string(),
                                     "it names a file outside its cases: " + printable(name, 60)};
            }
        }
        return summary;
    } catch (const nlohmann::json::exception& error) {
        throw InputError{path.string(), "not a summary of tribeam's: " + printable(error.what(), 160)};
    }
}

bool has_damaged_summary(const fs::path& folder) {
    return !nlohmann::json::accept(read_file(folder / "summary.json", largest_summary));
}

void write_reports(Summary summary, const fs::path& folder) {
    std::ranges::sort(summary.results, {}, &Result::name);
    nlohmann::json json = summary;
    if (!summary.core.empty()) json["score_card"] = score_card_of(summary);
    write_file(folder / "summary.json", json_text(json));
    write_file(folder / "junit.xml", junit_report(summary, folder));
    write_file(folder / "index.html", html_report(summary, folder));
}

Summary merge_runs(const std::vector<fs::path>& folders, const fs::path& into) {
    Summary merged;
    merged.is_complete = true;
    std::map<std::string, Result> results;
    for (const fs::path& folder : folders) {
        const Summary part = read_summary(folder);
        if (&folder != folders.data() && (part.suite != merged.suite || part.seed != merged.seed)) {
            throw InputError{folder.string(), fmt::format("its suite and seed are {} and {}, not {} and {}",
                                                          part.suite, part.seed, merged.suite, merged.seed)};
        }
        merged.suite = part.suite;
        merged.seed = part.seed;
        merged.core = part.core;
        merged.core_crtc = part.core_crtc;
        merged.waivers = part.waivers;
        merged.shards.insert(merged.shards.end(), part.shards.begin(), part.shards.end());
        merged.is_complete = merged.is_complete && part.is_complete;
        merged.is_on_models = merged.is_on_models || part.is_on_models;
        merged.seconds += part.seconds;
        merged.coverage.add(part.coverage);
        merged.not_run.insert(part.not_run.begin(), part.not_run.end());
        for (const Result& result : part.results) {
            // A case that ran twice counts as its worse run.
            if (const auto twin = results.find(result.name);
                twin != results.end() && result.status != Status::failed)
                continue;
            results[result.name] = result;
            for (const std::string& file : result.all_files()) {
                make_folder((into / file).parent_path());
                write_file(into / file, read_file(folder / file, largest_summary));
            }
        }
    }
    if (!missing_shards(merged.shards).empty()) merged.is_complete = false;
    for (auto& [name, result] : results) {
        merged.not_run.erase(name);
        merged.results.push_back(std::move(result));
    }
    return merged;
}

}  // namespace tribeam
