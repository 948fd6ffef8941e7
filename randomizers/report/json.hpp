#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

#include "randomizers/figures/figures.hpp"

// The JSON that the game and the lab both write. Scripts rely on these names.
namespace drought {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

inline Json interval_json(const Interval& interval) { return {interval.low, interval.high}; }

/// Where some counted pieces came from.
struct Origin {
  std::string randomizer;  ///< empty if unknown
  std::string method;      ///< "simulated", "played" or "recorded"
  std::optional<Seed> seed;
  bool complete = true;
};

Json tally_json(const Origin& origin, const Tally& tally);
/// With no figures, the result says that the randomizer could not be solved.
Json exact_json(const std::string& randomizer, const std::optional<Figures>& figures);

/// The whole document: {"format": 1, "results": [...]}.
std::string results_text(const Json& results);

}  // namespace drought
