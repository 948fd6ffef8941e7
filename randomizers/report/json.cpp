#include "randomizers/report/json.hpp"

#include <algorithm>
#include <utility>

namespace drought {
namespace {

template <class ValueOf>
Json by_piece(ValueOf value_of) {
  Json object = Json::object();
  for (int piece = 0; piece < tetrominoes.size(); ++piece) {
    object[tetrominoes.name(piece)] = value_of(piece);
  }
  return object;
}

template <class Pairs>
Json pairs_json(const Pairs& pairs) {
  return by_piece([&](int a) { return by_piece([&](int b) { return pairs[a][b]; }); });
}

void add_histogram(const DroughtTally& droughts, Json& object) {
  object["droughts"] = droughts.closed;
  object["longer"] = droughts.longer;
}

void add_histogram(const DroughtFigures& droughts, Json& object) {
  std::vector<double> shares = droughts.shares;
  while (!shares.empty() && shares.back() <= 1e-15) shares.pop_back();
  object["droughts"] = shares;
  object["longer"] = droughts.longer > 1e-15 ? droughts.longer : 0;
}

/// One key a line, with each list of numbers on the line of its key.
void append(const Json& value, const std::string& indent, std::string& text) {
  const auto flat = [](const Json& part) {
    return part.dump(-1, ' ', false, Json::error_handler_t::replace);
  };
  if (value.is_primitive() || value.empty() ||
      (value.is_array() && std::ranges::all_of(value, &Json::is_primitive))) {
    text += flat(value);
    return;
  }
  text += value.is_array() ? "[" : "{";
  const char* separator = "\n";
  for (const auto& item : value.items()) {
    text += std::exchange(separator, ",\n") + indent + "  ";
    if (value.is_object()) text += flat(item.key()) + ": ";
    append(item.value(), indent + "  ", text);
  }
  text += "\n" + indent + (value.is_array() ? "]" : "}");
}

}  // namespace

Json tally_json(const Origin& origin, const Tally& tally) {
  const DroughtTally pooled = tally.pooled();
  const Figures figures = figures_of(tally);
  Json result{{"randomizer", origin.randomizer.empty() ? Json() : Json(origin.randomizer)},
              {"method", origin.method},
              {"seed", origin.seed ? Json(std::to_string(*origin.seed)) : Json()},
              {"pieces", tally.pieces},
              {"complete", origin.complete},
              {"repeat_rate", or_null(tally.repeat_rate())},
              {"repeat_rate_ci95", interval_json(tally.repeat_rate_ci95())},
              {"max_drought", pooled.max},
              {"mean_drought", or_null(pooled.mean())},
              {"drought_sd", or_null(pooled.deviation())},
              {"max_streak", tally.max_streak}};
  add_histogram(pooled, result);
  result["pairs"] = pairs_json(tally.pairs);
  result["per_piece"] = by_piece([&](int piece) {
    const DroughtTally& droughts = tally.droughts[piece];
    Json object{{"count", tally.counts[piece]},
                {"frequency", figures.frequency[piece]},
                {"max_drought", droughts.max},
                {"mean_drought", or_null(droughts.mean())}};
    add_histogram(droughts, object);
    return object;
  });
  return result;
}

Json exact_json(const std::string& randomizer, const std::optional<Figures>& figures) {
  Json result{{"randomizer", randomizer}, {"method", "exact"}, {"solved", figures.has_value()}};
  if (!figures) {
    result["reason"] = "too many states; use drought-lab measure";
    return result;
  }
  result.update({{"states", figures->states},
                 {"repeat_rate", figures->repeat_rate},
                 {"max_drought", or_null(figures->pooled.max)},
                 {"witness", figures->pooled.max ? Json(figures->witness) : Json()},
                 {"mean_drought", or_null(figures->pooled.mean)},
                 {"drought_sd", or_null(figures->pooled.deviation)},
                 {"max_streak", or_null(figures->max_streak)},
                 {"entropy_bits", or_null(figures->entropy_bits)},
                 {"best_guess_rate", or_null(figures->best_guess_rate)},
                 {"never_dealt", figures->never_dealt}});
  add_histogram(figures->pooled, result);
  result["pairs"] = pairs_json(figures->pairs);
  result["per_piece"] = by_piece([&](int piece) {
    const DroughtFigures& droughts = figures->droughts[piece];
    Json object{{"frequency", figures->frequency[piece]},
                {"max_drought", or_null(droughts.max)},
                {"mean_drought", or_null(droughts.mean)}};
    add_histogram(droughts, object);
    return object;
  });
  return result;
}

std::string results_text(const Json& results) {
  std::string text;
  append({{"format", 1}, {"results", results}}, "", text);
  return text + "\n";
}

}  // namespace drought
