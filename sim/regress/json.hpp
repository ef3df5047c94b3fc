#pragma once

#include <nlohmann/json.hpp>

#include "regress/score_card.hpp"
#include "session/listed_difference_json.hpp"

namespace tribeam {

NLOHMANN_JSON_SERIALIZE_ENUM(Status, {{Status::failed, "failed"},
                                      {Status::passed, "passed"},
                                      {Status::expected, "expected"},
                                      {Status::updated, "updated"},
                                      {Status::skipped, "skipped"},
                                      {Status::unjudged, "unjudged"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Procedure, binary, disc, pokes, answers, keys, next_page, settle_fields,
                                   pictures_at, screen, font, peek, done, done_at, pages, patience)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KnownFailure, reason, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Criteria, pass, fail, same, verdicts, known)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Check, procedure, criteria, note, needs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Page, text, picture, right, wrong, known)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KnownDifference, reason, crtc_register, signal)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Waiver, rule, reason, place)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Case, name, group, seconds, crtc, pixels_per_clock, core, known, waivers,
                                   steps, seed, resets, shrinks, arguments, suite_folder, picture, timings,
                                   expectation, shares_references, updates, is_on_models, is_check, check,
                                   report_folder, own_folder)
// Earlier releases' summaries lack the last members of these.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Result, name, group, status, signature, message, steps,
                                                command, files, seconds, simulated_us, crtc, note, pages,
                                                differences)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Coverage, functional, lines, toggles, kept)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, result, coverage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LastVerdict, has_failed, signature, seed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Changes, compared, new_failures, fixed, new_cases, previous_speed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Summary, format, suite, seed, shards, is_complete, seconds,
                                                results, coverage, changes, is_on_models, core, core_crtc,
                                                waivers, not_run, earlier)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreCard::Chapter, number, topic, right, wrong, not_reached)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreCard, chapters, differences, outside_passed, outside_failed,
                                   outside_skipped, unused_waivers)

// Bytes that are not UTF-8, as a program's messages may have, become U+FFFD.
inline std::string json_text(const nlohmann::json& json) {
    return json.dump(1, '\t', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace tribeam
