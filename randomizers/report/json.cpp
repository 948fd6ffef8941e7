#include "randomizers/report/json.hpp"

#include <algorithm>
#include <utility>

#include "randomizers/core/progress.hpp"

namespace drought {
namespace {

template <class ValueOf>
Json by_piece(const Alphabet& alphabet, ValueOf value_of) {
  Json object = Json::object();
  for (int piece = 0; piece < alphabet.size(); ++piece) {
    object[alphabet.name(piece)] = value_of(piece);
  }
  return object;
}

template <class Pairs>
Json pairs_json(const Alphabet& alphabet, const Pairs& pairs) {
  return by_piece(alphabet,
                  [&](int a) { return by_piece(alphabet, [&](int b) { return pairs[a][b]; }); });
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

/// Prints JSON with one key to a line, and each list of numbers on the line of its key.
class Printer {
 public:
  using Write = std::function<void(std::string_view)>;

  Printer(const Write& write, const LongList& list) : write_(write), list_(list) {}

  void print_all(const Json& document) {
    print(document, 0);
    write_(text_ + "\n");
  }

 private:
  void print(const Json& value, int depth) {
    if (value.is_discarded()) {
      print_long_list(depth);
    } else if (value.is_primitive() || value.empty() ||
               (value.is_array() && std::ranges::all_of(value, &Json::is_primitive))) {
      print_flat(value);
    } else {
      text_ += value.is_array() ? '[' : '{';
      for (auto item = value.begin(); item != value.end(); ++item) {
        new_line(item != value.begin(), depth + 1);
        if (value.is_object()) print_key(item.key());
        print(*item, depth + 1);
      }
      new_line(false, depth);
      text_ += value.is_array() ? ']' : '}';
    }
  }

  void print_long_list(int depth) {
    text_ += '[';
    for (std::size_t i = 0; i < list_.size; ++i) {
      report_progress({Activity::writing, 0, static_cast<double>(i) / list_.size});
      new_line(i > 0, depth + 1);
      print(list_.item(i), depth + 1);
      if (text_.size() > 1 << 16) write_(std::exchange(text_, {}));
    }
    if (list_.size > 0) new_line(false, depth);
    text_ += ']';
  }

  /// Nearly all values are counts or null, which take less time to print than dump() takes to set
  /// up.
  void print_flat(const Json& value) {
    if (value.is_number_unsigned()) {
      text_ += std::to_string(value.get<std::uint64_t>());
    } else if (value.is_null()) {
      text_ += "null";
    } else {
      text_ += value.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
  }

  void print_key(const std::string& key) {
    // Only a symbol's name can need escapes, and it has no control characters.
    const bool plain = key.find_first_of("\"\\") == std::string::npos;
    (text_ += plain ? '"' + key + '"' : Json(key).dump()) += ": ";
  }

  void new_line(bool comma, int depth) {
    text_ += comma ? ",\n" : "\n";
    text_.append(2 * depth, ' ');
  }

  const Write& write_;
  const LongList& list_;
  std::string text_;
};

}  // namespace

Json tally_json(const Origin& origin, const Tally& tally, const Alphabet& alphabet) {
  const DroughtTally pooled = tally.pooled();
  const Figures figures = figures_of(tally, alphabet);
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
  result["pairs"] = pairs_json(alphabet, tally.pairs);
  result["per_piece"] = by_piece(alphabet, [&](int piece) {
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
  result["pairs"] = figures->has_pairs ? pairs_json(figures->alphabet, figures->pairs) : Json();
  result["per_piece"] = by_piece(figures->alphabet, [&](int piece) {
    const DroughtFigures& droughts = figures->droughts[piece];
    Json object{{"frequency", figures->frequency[piece]},
                {"max_drought", or_null(droughts.max)},
                {"mean_drought", or_null(droughts.mean)}};
    add_histogram(droughts, object);
    return object;
  });
  return result;
}

void ResultsDocument::print(const std::function<void(std::string_view)>& write) const {
  Json document{{"format", 1}, {"results", results}};
  document.update(beside);
  Printer(write, list).print_all(document);
}

std::string ResultsDocument::text() const {
  std::string all;
  print([&](std::string_view part) { all += part; });
  return all;
}

void write_results(FileWriter& file, const Json& results, const LongList& list) {
  ResultsDocument{results, list}.print([&](std::string_view part) { file.write(part); });
}

}  // namespace drought
