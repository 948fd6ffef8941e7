#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <string>

#include "randomizers/figures/figures.hpp"
#include "randomizers/io/file_writer.hpp"

// The game and the lab both write this JSON. Scripts rely on the names of its fields.
namespace drought {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

inline Json interval_json(const Interval& interval) { return {interval.low, interval.high}; }

inline Json interval_json(const std::optional<Interval>& interval) {
  return interval ? interval_json(*interval) : Json();
}

/// Where some counted pieces came from.
struct Origin {
  std::string randomizer;  ///< This is empty if the randomizer is unknown.
  std::string method;      ///< This is "simulated", "played" or "recorded".
  std::optional<Seed> seed;
  bool complete = true;
};

Json tally_json(const Origin& origin, const Tally& tally, const Alphabet& alphabet = tetrominoes);
/// With no figures, the result says that the randomizer could not be solved.
Json exact_json(const std::string& randomizer, const std::optional<Figures>& figures);

/// A list that may be too long to hold. Each item is made as it is written.
struct LongList {
  /// Returns the value that stands for the list in the results.
  static Json place() { return Json::value_t::discarded; }

  std::size_t size = 0;
  std::function<Json(std::size_t)> item;
};

/// The document {"format": 1, "results": [...]}.
struct ResultsDocument {
  Json results = Json::array();
  /// This is what LongList::place() stands for, within the results or as the results.
  LongList list;
  /// These further fields follow the results.
  Json beside = Json::object();

  /// Hands the text to `write`, a part at a time.
  void print(const std::function<void(std::string_view)>& write) const;
  std::string text() const;
};

void write_results(FileWriter& file, const Json& results, const LongList& list = {});

}  // namespace drought
