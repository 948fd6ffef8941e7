#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <string>

#include "randomizers/figures/figures.hpp"
#include "randomizers/io/file_writer.hpp"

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

Json tally_json(const Origin& origin, const Tally& tally, const Alphabet& alphabet = tetrominoes);
/// With no figures, the result says that the randomizer could not be solved.
Json exact_json(const std::string& randomizer, const std::optional<Figures>& figures);

/// A list that may be too long to hold. Each item is made as it is written.
struct LongList {
  /// Stands for the list in the results.
  static Json place() { return Json::value_t::discarded; }

  std::size_t size = 0;
  std::function<Json(std::size_t)> item;
};

/// The whole document: {"format": 1, "results": [...]}, and any fields `beside` those.
void write_results(FileWriter& file, const Json& results, const LongList& list = {},
                   const Json& beside = Json::object());

}  // namespace drought
