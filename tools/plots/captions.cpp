#include "tools/plots/captions.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/params.hpp"
#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::plots {
namespace {

std::string with_params_told(std::string method, const api::Comparison& comparison) {
  for (const api::RandomizerAnalysis& one : comparison.analyses) {
    if (one.randomizer.info().tuned)
      method = with_full_stop(method) + " " + tuned_text(one.randomizer);
  }
  return method;
}

std::string sample_text(const api::MeasureResult& result) {
  if (!result.complete)
    return fmt::format("Simulated: part of {}, seed {}", counted(result.pieces, "piece"),
                       result.seed_text);
  if (result.analyses.size() == 1)
    return tr_n("Simulated: {count} piece, seed {seed}", "Simulated: {count} pieces, seed {seed}",
                result.pieces, result.seed_text);
  // Translators: Each of several randomizers dealt so many pieces.
  return tr_n("Simulated: {count} piece each, seed {seed}",
              "Simulated: {count} pieces each, seed {seed}", result.pieces, result.seed_text);
}

}  // namespace

std::string by_sort_of_draw(const Alphabet& alphabet, std::string of_pieces, std::string of_pulls,
                            std::string of_draws) {
  const std::string_view noun = noun_for_a_draw(alphabet);
  if (noun == "piece") return of_pieces;
  return std::move(noun == "pull" ? of_pulls : of_draws);
}

std::string tuned_text(const Randomizer& randomizer) {
  // Translators: {parameters} is a list such as "copies = 2, rate = 0.5".
  return tr("{randomizer} has {parameters}.", shortened(shown_name(randomizer), 24),
            shortened(params_text(randomizer.info().params), 100));
}

std::string method_text(const api::ExactResult& result) {
  return with_params_told(tr("Exact long-run figures, from each randomizer's Markov chain"),
                          result);
}

std::string method_text(const api::MeasureResult& result) {
  return with_params_told(sample_text(result), result);
}

std::string method_text(const api::BotResult& result) {
  const studies::BotStudy& study = result.study;
  const std::string weights = shortened(result.weights_name, 30);
  const std::string previews =
      study.previews == 0 ? "no preview" : counted(study.previews, "preview");
  const std::string sight = study.hold ? "hold and " + previews : previews + " and no hold";
  const std::string board = fmt::format("{}x{}", study.width, study.height);
  const std::string games = counted(study.games, "game");
  if (study.dig) {
    return fmt::format("The digging bot with {}: {} of {} each, seed {}", sight, games,
                       counted(study.dig->rows, "row"), result.seed_text);
  }
  if (const std::optional<studies::ClassicTerms>& classic = study.classic) {
    const char* pattern =
        "The classic bot from level {}, at {:g} Hz and {} ms: {} of up to {}, seed {}";
    if (classic->bot.ignores_odds)
      pattern =
          "The classic bot from level {}, at {:g} Hz and {} ms, ignoring the odds: {} of up to {}, "
          "seed {}";
    if (classic->bot.style == bot::Style::survive)
      pattern =
          "The survival bot from classic level {}, at {:g} Hz and {} ms: {} of up to {}, seed {}";
    return fmt::format(fmt::runtime(pattern), classic->level, classic->bot.limits.taps_per_second,
                       classic->bot.limits.reaction_ms, games, counted(study.max_lines, "line"),
                       result.seed_text);
  }
  if (result.stacks()) {
    return fmt::format(
        "The stacking bot with {}{} on {}: {} of {} each, seed {}",
        study.weights == studies::BotWeights(bot::stack::tuned) ? "" : weights + ", ", sight, board,
        games, counted(study.max_lines, "line"), result.seed_text);
  }
  return fmt::format("The survival bot with {} weights{} on {}: {} each, seed {}", weights,
                     study.previews > 0 || study.hold ? ", " + sight : "", board, games,
                     result.seed_text);
}

std::string log_size_text(const audit::LogFindings& findings, const std::string& name) {
  const Alphabet& alphabet = findings.design.alphabet();
  std::string text =
      name + ": " +
      by_sort_of_draw(alphabet, tr_n("{count} piece", "{count} pieces", findings.draws),
                      tr_n("{count} pull", "{count} pulls", findings.draws),
                      tr_n_in("of a randomizer", "{count} draw", "{count} draws", findings.draws));
  if (findings.players.size() > 1)
    text += ", " + tr_n("{count} player", "{count} players", findings.players.size());
  return text;
}

std::string short_name(const api::RandomizerAnalysis& one) {
  return shortened(shown_name(one.randomizer), 24);
}

std::string asked_text(const api::RandomizerAnalysis& one) {
  return any_of_text(one.randomizer.alphabet(), one.answer->set);
}

std::string asked_text(const api::Comparison& comparison) {
  std::string words;
  for (const api::RandomizerAnalysis& one : comparison.analyses) {
    if (!one.answer) continue;
    if (words.empty()) words = asked_text(one);
    if (words != asked_text(one) && comparison.question->pieces.empty()) return "the first symbol";
  }
  return words;
}

std::string chosen_text(const api::Comparison& comparison) {
  return comparison.question && !comparison.question->pieces.empty() ? asked_text(comparison) : "";
}

std::string race_title(std::span<const api::RaceAnalysis> analyses) {
  const auto same_board = [&](const api::RaceAnalysis& one) {
    return one.source == analyses[0].source;
  };
  return std::ranges::all_of(analyses, same_board)
             ? shortened(tr_asset(analyses[0].race.board.name), 80)
             : tr_n("{count} board side by side", "{count} boards side by side", analyses.size());
}

std::string method_text(const api::RaceAnalysis& analysis) {
  const race::Race& race = analysis.race;
  // Translators: Habr is the site whose article gave these rules of a roll-and-move game.
  const std::string habr = tr("habr rules");
  const std::array terms{tr_n("{count} player", "{count} players", race.players),
                         race.rules == race::Rulebook::table ? tr("table rules") : habr,
                         dice_text(race)};
  const std::string method =
      analysis.exact()
          ? tr("Exact.")
          : tr_n("Simulated: {count} game, seed {seed}", "Simulated: {count} games, seed {seed}",
                 analysis.summary.games, std::to_string(analysis.method.seed));
  return with_full_stop(joined(terms)) + " " + method;
}

std::string board_label(const api::RaceAnalysis& one) {
  constexpr std::size_t most = 30;
  const std::vector<std::string> letters = each_character(one.label);
  return letters.size() <= most ? joined(letters, "")
                                : "..." + joined(std::span(letters).last(most - 3), "");
}

std::string lines_text(double lines) {
  return lines < 100 ? fmt::format("{:.1f}", lines) : grouped(std::llround(lines));
}

std::string mean_lines_text(const studies::BotTotals& totals) {
  return (totals.capped > 0 ? ">= " : "") + lines_text(totals.mean_lines().value);
}

std::string range_text(std::size_t range) {
  using studies::drought_ranges;
  if (range + 1 == drought_ranges.size()) return fmt::format("{}+", drought_ranges[range]);
  return fmt::format("{}-{}", drought_ranges[range], drought_ranges[range + 1] - 1);
}

std::string paragraph(const std::string& prose, std::size_t width) {
  std::string text;
  std::size_t column = 0;
  for (const std::string& word : split(prose, ' ')) {
    const bool breaks = column + 1 + characters(word) > width && !word.starts_with('%');
    if (column > 0) text += breaks ? '\n' : ' ';
    column = (breaks || column == 0 ? 0 : column + 1) + characters(word);
    text += word;
  }
  return text + "\n";
}

/// A user's own deck and a notation such as "2d6" have the same name in every language.
std::string dice_text(const race::Race& race) {
  const race::Dice& dice = race.board.dice;
  if (race.board.has_cards())
    return race.shares_deck() ? tr("one shared deck") : tr("each card put back");
  if (race.deck && race.deck->name() == "deck")
    // Translators: So many cards are drawn from a deck in each turn.
    return dice.count > 1 ? tr("{cards} from deck", dice.count) : tr_in("in place of dice", "deck");
  if (!race.deck && dice.is_spinner()) return tr("spinner");
  return !race.deck && dice == race::Dice() ? tr("die") : shortened(race.dice_name(), 30);
}

}  // namespace drought::plots
