#pragma once

#include "tools/api/tuning.hpp"
#include "tools/api/until.hpp"

// The table and the plot of `until`, and those of a sweep, share these words.
namespace drought::plots {

/// Returns the answer as a sentence or two, such as "Half of players need 80 pulls or fewer, ...".
std::string headline(const api::UntilAnswer& answer);
/// Returns a sentence on the chance of needing so many draws or fewer.
std::string within_text(const api::UntilAnswer& answer, std::uint64_t draws);
std::string share_within_text(const api::UntilAnswer& answer, std::uint64_t draws);
/// Returns the question, such as "How long until 7 of featured?".
std::string question_text(const api::UntilResult& result);
std::string method_text(const api::UntilResult& result);
/// Returns the question, for a sweep in which this is the result at one value.
std::string sweep_text(const api::UntilResult& result);
/// Returns what a draw is called, as a heading: "Pulls", "Pieces" or "Draws".
std::string draws_heading(const api::UntilResult& result);
/// Returns how many draws a chart should reach to, so that it shows nearly all players.
std::uint64_t reach_of(const api::UntilResult& result);

/// Returns a heading for a field of the JSON, such as "Median" for "median".
std::string field_heading(const std::string& field);
/// Returns true if a field of the JSON is a fraction, which is shown as a percentage.
bool is_a_share(const std::string& field);

}  // namespace drought::plots
