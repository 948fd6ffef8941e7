#include "tools/api/bot.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/match/playable.hpp"
#include "game/match/watcher.hpp"
#include "game/rules/modes.hpp"
#include "randomizers/audit/predictor.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/seed_style.hpp"
#include "randomizers/io/symbols.hpp"

namespace drought::api {
namespace {

/// A bot that looks ahead is slower and lasts far longer, so it plays less.
struct BotDefaults {
  std::pair<int, int> board;
  const char* weights;
  std::uint64_t games;
  std::uint64_t max_lines;
};
constexpr BotDefaults to_survive{{10, 7}, "bcts", 500, 1'000'000};
constexpr BotDefaults to_survive_by_sight{{10, 7}, "bcts", 20, 5000};
constexpr BotDefaults to_stack{{10, 20}, "tuned", 700, 230};
constexpr BotDefaults to_survive_a_watcher{{10, 20}, "bcts", 100, 1000};
constexpr BotDefaults under_classic_rules{{10, 20}, "network", 100, 230};

BotResult classic_settings_of(const BotRequest& request) {
  for (const auto& [given, setting] : {std::pair(request.previews.value_or(1) != 1, "previews"),
                                       {request.hold, "hold"},
                                       {request.board && request.board != to_stack.board, "board"},
                                       {request.weights_name.has_value(), "weights"}}) {
    if (given)
      throw BadInput(
          fmt::format("classic rules do not take the setting '{}'; leave it out", setting));
  }
  studies::ClassicTerms terms = *request.classic;
  terms.bot.style = request.style.value_or(bot::Style::stack);
  const bool stacks = terms.bot.style == bot::Style::stack;
  require_range("level", terms.level, 0, find_named(rule_sets(), "classic")->last_level);
  require_limits(terms.bot.limits.taps_per_second, terms.bot.limits.reaction_ms);
  const BotDefaults& usual = under_classic_rules;
  return {{.height = Well::visible,
           .weights = stacks ? studies::BotWeights(bot::stack::tuned) : bot::bcts,
           .games = request.games.value_or(usual.games),
           .max_lines = request.max_lines.value_or(usual.max_lines),
           .seed = request.seed,
           .previews = 1,
           .classic = terms},
          stacks ? usual.weights : to_survive.weights,
          SeedStyle(request.randomizers).text(request.seed)};
}

BotResult dig_settings_of(const BotRequest& request) {
  for (const auto& [given, setting] : {std::pair(request.style.has_value(), "style"),
                                       {request.classic.has_value(), "rules"},
                                       {request.board && request.board != to_stack.board, "board"},
                                       {request.weights_name.has_value(), "weights"}}) {
    if (given)
      throw BadInput(fmt::format("a dig does not take the setting '{}'; leave it out", setting));
  }
  require_range("dig", *request.dig, 1, BotRequest::most_rows);
  const std::uint64_t previews = request.previews.value_or(5);
  require_range("previews", previews, 0, bot::max_previews);
  // A dealer can keep the bot clearing its own lines for ever, so even a dig has a limit.
  return {{.height = Well::visible,
           .games = request.games.value_or(100),
           .max_lines = request.max_lines.value_or(20 * *request.dig + 100),
           .seed = request.seed,
           .previews = static_cast<int>(previews),
           .hold = request.hold},
          "digging",
          SeedStyle(request.randomizers).text(request.seed)};
}

/// Checks the request and fills in its defaults. The result has no rows yet.
BotResult settings_of(const BotRequest& request) {
  require_some(request.randomizers);
  for (const Randomizer& one : request.randomizers) {
    if (deals_holes(one))
      throw NeedsSetting(fmt::format("{} places holes, and deals no pieces", one.name()),
                         {{"holes", one.name()}});
    require_alphabet(one, tetrominoes, "the bot plays only tetrominoes");
  }
  for (const Randomizer& one : request.holes) fit_for_holes(one);
  if (!request.holes.empty() && !request.dig)
    throw NeedsSetting("only a dig has holes", {{"dig", "100"}});
  require_range("games", request.games.value_or(1), 1, studies::BotStudy::max_games);
  require_range("max-lines", request.max_lines.value_or(1), 1, BotRequest::most_lines);
  if (request.dig) return dig_settings_of(request);
  if (request.classic) return classic_settings_of(request);
  const bot::Style style = request.style.value_or(bot::Style::survive);
  const bool stacks = style == bot::Style::stack;
  const std::uint64_t previews = request.previews.value_or(stacks ? 1 : 0);
  const BotDefaults& surviving = previews > 0 || request.hold ? to_survive_by_sight : to_survive;
  const bool watched = std::ranges::any_of(request.randomizers, &Randomizer::watches_well);
  BotDefaults usual = stacks ? to_stack : surviving;
  if (watched) usual.games = to_survive_a_watcher.games;
  if (watched && !stacks) usual = to_survive_a_watcher;
  const auto [width, height] = request.board.value_or(usual.board);
  if (watched && request.board.value_or(usual.board) != usual.board)
    throw NeedsSetting("a dealer that watches the well needs a board of 10x20",
                       {{"board", "10x20"}});
  const std::string name = request.weights_name.value_or(usual.weights);
  const studies::BotWeights weights =
      request.own_weights ? studies::parse_weights(style, *request.own_weights, name)
                          : studies::find_weights(style, name);
  const std::uint64_t games = request.games.value_or(usual.games);
  const std::uint64_t max_lines = request.max_lines.value_or(usual.max_lines);
  require_range("previews", previews, 0, bot::max_previews);
  require_range("board", width, BotRequest::smallest_board.first, bot::max_width);
  require_range("board", height, BotRequest::smallest_board.second, bot::max_height);
  return {{width, height, weights, games, max_lines, request.seed, static_cast<int>(previews),
           request.hold},
          name,
          SeedStyle(request.randomizers).text(request.seed)};
}

void add_with_interval(Json& json, const std::string& name,
                       const std::optional<Estimate>& estimate) {
  json[name] = estimate ? Json(estimate->value) : Json();
  json[name + "_ci95"] = estimate ? interval_json(estimate->ci95) : Json();
}

Json costs_json(const studies::DroughtCosts& costs) {
  Json all = Json::array();
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const studies::DroughtCost& cost = costs[i];
    const bool any = cost.droughts > 0;
    Json json{{"shortest", studies::drought_ranges[i]},
              {"longest", i + 1 < costs.size() ? Json(studies::drought_ranges[i + 1] - 1) : Json()},
              {"droughts", cost.droughts},
              {"mean_burned_lines", any ? Json(cost.mean_burned_lines()) : Json()},
              {"mean_peak_height", any ? Json(cost.mean_peak()) : Json()}};
    add_with_interval(json, "top_out_rate",
                      any ? std::optional(cost.top_out_rate()) : std::nullopt);
    all.push_back(json);
  }
  return all;
}

Json bot_json(const BotResult& result, const BotResult::Row& row) {
  const studies::BotStudy& study = result.study;
  const studies::BotTotals& totals = row.totals;
  const bool any = totals.games > 0;
  Json json{
      {"randomizer", row.name},         {"board", fmt::format("{}x{}", study.width, study.height)},
      {"weights", result.weights_name}, {"seed", result.seed_text},
      {"games", totals.games},          {"complete", totals.games == study.games}};
  add_with_interval(json, "mean_lines", any ? std::optional(totals.mean_lines()) : std::nullopt);
  json.update(Json{{"mean_is_lower_bound", totals.capped > 0},
                   {"median_lines", any ? Json(totals.median_lines()) : Json()},
                   {"max_lines", study.max_lines},
                   {"capped_games", totals.capped},
                   {"pieces", totals.pieces},
                   {"style", bot::name_of(studies::style_of(study.weights))},
                   {"previews", study.previews},
                   {"hold", study.hold}});
  if (const std::optional<studies::ClassicTerms>& classic = study.classic) {
    json.update(Json{{"rules", "classic"},
                     {"level", classic->level},
                     {"taps", classic->bot.limits.taps_per_second},
                     {"reaction_ms", classic->bot.limits.reaction_ms},
                     {"ignore_odds", classic->bot.ignores_odds}});
  }
  add_with_interval(json, "mean_score", any ? std::optional(totals.mean_score()) : std::nullopt);
  add_with_interval(json, "tetris_rate",
                    totals.lines.sum > 0 ? std::optional(totals.tetris_rate()) : std::nullopt);
  add_with_interval(json, "survival_rate",
                    any ? std::optional(totals.survival_rate()) : std::nullopt);
  json["drought_costs"] = costs_json(totals.droughts);
  return json;
}

/// The figures of pieces are of the digs that were finished.
Json dig_json(const BotResult& result, const BotResult::Row& row) {
  const studies::BotStudy& study = result.study;
  const studies::Lengths& digs = row.totals.digs;
  const bool any = digs.games() > 0;
  Json json{{"randomizer", row.name},
            {"holes", row.holes},
            {"dig", study.dig->rows},
            {"board", fmt::format("{}x{}", study.width, study.height)},
            {"previews", study.previews},
            {"hold", study.hold},
            {"seed", result.seed_text},
            {"games", row.totals.games},
            {"complete", row.totals.games == study.games},
            {"finished_games", digs.games()}};
  add_with_interval(json, "mean_pieces", any ? std::optional(digs.mean()) : std::nullopt);
  json.update(Json{{"sd_pieces", any ? Json(digs.deviation()) : Json()},
                   {"p05_pieces", any ? Json(digs.quantile(0.05)) : Json()},
                   {"median_pieces", any ? Json(digs.median()) : Json()},
                   {"p95_pieces", any ? Json(digs.quantile(0.95)) : Json()}});
  return json;
}

void note_previews(BotResult& result, const Randomizer& randomizer) {
  const std::size_t decided = Watcher::lookahead(randomizer.watching());
  if (randomizer.watches_well() && std::cmp_greater(result.study.previews, decided))
    result.notes.push_back({Note::Kind::fewer_previews, randomizer.name(), {}, decided});
}

/// Plays one row. Returns false if the host has stopped it.
bool add_row(BotResult& result, const Randomizer& randomizer, const Host& host) {
  const studies::BotStudy& study = result.study;
  result.rows.push_back({randomizer.name(), studies::run_study(study, randomizer, host),
                         study.dig ? study.dig->holes.name() : ""});
  const std::uint64_t games = result.rows.back().totals.games;
  if (games != study.games)
    result.notes.push_back({Note::Kind::stopped_after_games, randomizer.name(), {}, games});
  return games == study.games;
}

void add_digs(BotResult& result, const BotRequest& request, const Host& host) {
  const std::vector<Randomizer> all_holes =
      request.holes.empty() ? find_randomizers("all", BuiltinGroup::holes) : request.holes;
  for (const Randomizer& randomizer : request.randomizers) {
    note_previews(result, randomizer);
    for (const Randomizer& holes : all_holes) {
      result.study.dig = {static_cast<int>(*request.dig), holes};
      if (!add_row(result, randomizer, host)) return;
    }
  }
}

}  // namespace

void require_limits(std::optional<double> taps_per_second, std::optional<int> reaction_ms) {
  using Limits = bot::HumanLimits;
  const double taps = taps_per_second.value_or(Limits::most_taps);
  if (std::isnan(taps) || taps < Limits::fewest_taps || taps > Limits::most_taps) {
    throw NeedsSetting(
        fmt::format("taps must be from {} to {} a second", Limits::fewest_taps, Limits::most_taps),
        {{"taps"}});
  }
  require_range("reaction", reaction_ms.value_or(0), 0, Limits::slowest_reaction);
}

BotResult run(const BotRequest& request, const Host& host) {
  using Row = BotResult::Row;
  BotResult result = settings_of(request);
  if (request.dig) {
    add_digs(result, request, host);
    return result;
  }
  for (const Randomizer& randomizer : request.randomizers) {
    const auto& classic = result.study.classic;
    if (classic && !classic->bot.ignores_odds && !randomizer.watches_well()) {
      // A game gives up on odds that take long to work out, so they are worked out beforehand.
      const ProgressListener listener = host.listener();
      if (!audit::Predictor::of(randomizer))
        result.notes.push_back({Note::Kind::odds_unknown, randomizer.name()});
    }
    if (randomizer.watching() == Watching::hatetris)
      result.notes.push_back({Note::Kind::same_every_game, randomizer.name()});
    note_previews(result, randomizer);
    if (!add_row(result, randomizer, host)) break;
  }
  if (result.stacks()) return result;
  const std::span<const Row> rows = result.played();
  if (std::ranges::any_of(rows, [](const Row& row) { return row.totals.capped > 0; }))
    result.notes.push_back({.kind = Note::Kind::games_capped, .count = result.study.max_lines});
  const auto mostly_capped = [](const Row& row) {
    return 2 * row.totals.capped > row.totals.games;
  };
  if (rows.size() > 1 && std::ranges::all_of(rows, mostly_capped))
    result.notes.push_back({Note::Kind::board_too_easy});
  return result;
}

ResultsDocument json_of(const BotResult& result) {
  ResultsDocument document;
  for (const BotResult::Row& row : result.rows)
    document.results.push_back((result.study.dig ? dig_json : bot_json)(result, row));
  return document;
}

}  // namespace drought::api
