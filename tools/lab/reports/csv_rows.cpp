#include "tools/lab/reports/csv_rows.hpp"

namespace drought::lab {
namespace {

/// An empty cell could be either unbounded or not known.
Json with_bounds_told(Json row) {
  for (const std::string field : {"max_drought", "max_streak", "max_dealt_drought", "max_sz_run",
                                  "set_max_drought", "set_max_run"}) {
    if (row.contains(field)) row[field + "_unbounded"] = row[field].is_null();
  }
  return row;
}

/// `counted` has a histogram: of counts if it was sampled, or else of shares.
void add_lengths(const Json& head, const Json& counted, bool sampled, Json& rows) {
  std::vector<Json> amounts = counted["droughts"];
  double total = counted["longer"];
  for (const Json& amount : amounts) total += amount.get<double>();
  const auto add = [&](std::size_t length, bool or_longer, const Json& amount) {
    Json& row = rows.emplace_back(head);
    row.update({{"length", length},
                {"or_longer", or_longer},
                {"share", sampled ? Json(total > 0 ? amount.get<double>() / total : 0) : amount}});
    if (sampled) row["count"] = amount;
  };
  for (std::size_t length = 0; length < amounts.size(); ++length)
    add(length, false, amounts[length]);
  if (counted["longer"] > 0) add(histogram_limit, true, counted["longer"]);
}

}  // namespace

Json csv_rows(const Json& results, Rows rows) {
  Json all = Json::array();
  for (const Json& result : results) {
    if (rows == Rows::randomizers) {
      all.push_back(result["method"] == "exact" ? with_bounds_told(result) : result);
      continue;
    }
    Json head{{"randomizer", result["randomizer"]}, {"piece", Json()}};
    if (!result.contains("per_piece")) {
      all.push_back(head);  // so that one that is unsolved does not vanish
      continue;
    }
    const bool sampled = result["method"] != "exact";
    if (rows == Rows::droughts) add_lengths(head, result, sampled, all);
    if (rows == Rows::droughts && result.contains("set_droughts") &&
        !result["per_piece"].contains(result["piece"].get<std::string>())) {
      head["piece"] = result["piece"];
      add_lengths(head, {{"droughts", result["set_droughts"]}, {"longer", result["set_longer"]}},
                  false, all);
    }
    for (const auto& piece : result["per_piece"].items()) {
      head["piece"] = piece.key();
      if (rows == Rows::droughts) {
        add_lengths(head, piece.value(), sampled, all);
      } else {
        all.emplace_back(head).update(sampled ? piece.value() : with_bounds_told(piece.value()));
      }
    }
  }
  return all;
}

}  // namespace drought::lab
