#include "tools/api/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/figures/rarity.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::api {

void PieceQuestion::check(const std::vector<Randomizer>& randomizers,
                          std::uint64_t max_at_least) const {
  require_range("window", window, 0, max_window);
  require_range("at-least", at_least, 0, max_at_least);
  require_range("within", within, 0, max_within);
  if (within > 0 && at_least == 0)
    throw NeedsSetting("counting the droughts in a game needs a length of drought", {{"at-least"}});
  for (const Randomizer& randomizer : randomizers) for_randomizer(randomizer);
}

SetQuestion PieceQuestion::for_randomizer(const Randomizer& randomizer) const {
  try {
    return {pieces.empty() ? SymbolSet(1) : read_set(randomizer.alphabet(), pieces), window};
  } catch (const BadInput& error) {
    throw BadInput(tr("cannot ask about those pieces of {randomizer}: {error}",
                      in_quotes(randomizer.name()), error.what()));
  }
}

void Comparison::add(RandomizerAnalysis analysis) {
  if (analysis.answer && !analysis.answer->figures.failure.empty())
    notes.push_back(
        {Note::Kind::remark, shown_name(analysis.randomizer), analysis.answer->figures.failure});
  analyses.push_back(std::move(analysis));
}

bool Comparison::any_tetrominoes() const {
  return std::ranges::any_of(analyses, [](const RandomizerAnalysis& one) {
    return one.randomizer.alphabet() == tetrominoes;
  });
}

std::optional<DroughtFigures> Comparison::droughts_of(const RandomizerAnalysis& one) const {
  if (question && !question->pieces.empty())
    return one.answer ? one.answer->figures.droughts : std::nullopt;
  return one.figures() ? std::optional(one.figures()->pooled) : std::nullopt;
}

bool Comparison::is_loot() const {
  return !any_tetrominoes() && std::ranges::any_of(analyses, [](const RandomizerAnalysis& one) {
    return one.figures() && drought::is_loot(*one.best_figures());
  });
}

std::vector<NamedDroughts> Comparison::rare_droughts() const {
  std::vector<NamedDroughts> all;
  if (!is_loot() || (question && !question->pieces.empty())) return all;
  for (const RandomizerAnalysis& one : analyses) {
    if (!one.figures()) continue;
    const Figures& known = *one.best_figures();
    const Symbol prize = prize_of(known);
    const std::string name = known.alphabet.name(prize);
    all.push_back({analyses.size() == 1
                       ? name
                       : fmt::format("{}: {}", shortened(one.randomizer.name(), 24), name),
                   one.figures()->droughts[prize]});
    // Other symbols share the chart if their waits are on its scale, and are not just the same.
    double shown = known.frequency[prize];
    for (const Symbol symbol : rarest_first(known)) {
      const double share = known.frequency[symbol];
      if (analyses.size() > 1 || all.size() == 3 || share == 0 ||
          share > 3.1 * known.frequency[prize] || share > 0.25)
        break;
      if (symbol == prize || std::abs(share / std::exchange(shown, share) - 1) < 0.05) continue;
      all.push_back({known.alphabet.name(symbol), one.figures()->droughts[symbol]});
    }
  }
  return all;
}

void Comparison::add_answers(const RandomizerAnalysis& one, Json& result) const {
  const Figures& figures = *one.figures();
  const auto add_extreme = [&](const std::string& field, const std::optional<Extreme>& extreme) {
    if (!extreme) return;
    result[field] = or_null(extreme->value);
    if (!one.sampled) result[field + "_witness"] = extreme->value ? Json(extreme->witness) : Json();
  };
  if (one.answer) result["piece"] = figures.alphabet.spell_set(one.answer->set);
  if (one.answer && one.answer->has_tail)
    result.update(
        {{"at_least", question->at_least}, {"tail_probability", or_null(one.answer->tail)}});
  if (one.answer && one.answer->in_game) {
    result.update({{"within", question->within},
                   {"expected_count", one.answer->in_game->expected_count},
                   {"chance_of_any", one.answer->in_game->chance_of_any}});
  }
  add_extreme("max_drought", Extreme{figures.pooled.max, figures.witness});
  add_extreme("max_streak", Extreme{figures.max_streak, figures.streak_witness});
  add_extreme("max_dealt_drought", figures.max_dealt_drought);
  add_extreme("max_sz_run", figures.max_sz_run);
  if (!one.answer) return;
  const SetFigures& answers = one.answer->figures;
  if (answers.share) result["set_share"] = *answers.share;
  if (answers.opening_rate) result["set_opening_rate"] = *answers.opening_rate;
  if (question->window > 0) result["window"] = question->window;
  add_extreme("set_max_drought", answers.max_drought);
  add_extreme("set_max_run", answers.max_run);
  add_extreme("window_min", answers.window_min);
  add_extreme("window_max", answers.window_max);
  if (const std::optional<DroughtFigures>& droughts = answers.droughts) {
    result.update({{"set_mean_drought", or_null(droughts->mean)},
                   {"set_droughts", droughts->shares},
                   {"set_longer", droughts->longer}});
  }
  if (one.sampled) result["set_mean_drought_ci95"] = interval_json(answers.mean_ci95);
  if (!answers.failure.empty()) result["reason"] = answers.failure;
}

}  // namespace drought::api
