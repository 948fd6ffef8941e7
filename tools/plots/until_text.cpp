#include "tools/plots/until_text.hpp"

#include <fmt/format.h>

#include <map>

#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/plots/captions.hpp"

namespace drought::plots {
namespace {

std::string half_needed_text(const Alphabet& alphabet, std::uint64_t median) {
  return by_sort_of_draw(alphabet,
                         tr_n("Half of them needed {count} piece or fewer.",
                              "Half of them needed {count} pieces or fewer.", median),
                         tr_n("Half of them needed {count} pull or fewer.",
                              "Half of them needed {count} pulls or fewer.", median),
                         tr_n("Half of them needed {count} draw or fewer.",
                              "Half of them needed {count} draws or fewer.", median));
}

std::string sampled_headline(const api::UntilAnswer& answer) {
  const auto& [draws, min, max, states] = answer.figures;
  std::vector<std::string> sentences{
      tr_n("{count} player was simulated.", "{count} players were simulated.", answer.players)};
  if (const auto median = draws.percentile(0.5))
    sentences.push_back(half_needed_text(answer.randomizer.alphabet(), *median));
  if (!min) {
    sentences.push_back(tr_n(
        "None of them got there within {count} draw, so it may take far longer or never come.",
        "None of them got there within {count} draws, so it may take far longer or never come.",
        answer.patience));
  } else if (draws.never() > 0) {
    sentences.push_back(tr_n(
        "After {count} draw, {share} had not got there, so it may take far longer or never come.",
        "After {count} draws, {share} had not got there, so it may take far longer or never come.",
        answer.patience, percent(draws.never(), 1)));
  } else {
    // Translators: Both values are numbers of draws, which the sentence before has named.
    sentences.push_back(tr("9 in 10 needed {p90} or fewer, and the unluckiest needed {max}.",
                           draws.percentile(0.9).value_or(0), max.value_or(0)));
  }
  return joined(sentences, " ");
}

/// Words a wait that some players never finish.
std::string doubtful_headline(const Alphabet& alphabet, const UntilFigures& figures) {
  const std::string doubt = tr("This may never come: {share} of players wait for ever.",
                               percent(figures.draws.never(), 1));
  if (const auto median = figures.draws.percentile(0.5))
    return doubt + " " +
           by_sort_of_draw(alphabet,
                           tr_n("Half of all players need {count} piece or fewer.",
                                "Half of all players need {count} pieces or fewer.", *median),
                           tr_n("Half of all players need {count} pull or fewer.",
                                "Half of all players need {count} pulls or fewer.", *median),
                           tr_n("Half of all players need {count} draw or fewer.",
                                "Half of all players need {count} draws or fewer.", *median));
  const std::uint64_t min = figures.min.value_or(0);
  return doubt + " " +
         by_sort_of_draw(
             alphabet,
             tr_n("The luckiest need {count} piece.", "The luckiest need {count} pieces.", min),
             tr_n("The luckiest need {count} pull.", "The luckiest need {count} pulls.", min),
             tr_n("The luckiest need {count} draw.", "The luckiest need {count} draws.", min));
}

/// Where one draw holds much of the chance, far fewer than 1 in 10 may be past the 90th percentile.
bool a_tenth_beyond(const WaitTime& draws, std::uint64_t p90) { return draws.within(p90) < 0.92; }

std::string bounded_headline(const Alphabet& alphabet, const UntilFigures& figures,
                             std::uint64_t median, std::uint64_t max) {
  const std::uint64_t p90 = figures.draws.percentile(0.9).value_or(0);
  if (figures.min == max)
    return by_sort_of_draw(alphabet,
                           tr_n("Every player needs exactly {count} piece.",
                                "Every player needs exactly {count} pieces.", median),
                           tr_n("Every player needs exactly {count} pull.",
                                "Every player needs exactly {count} pulls.", median),
                           tr_n("Every player needs exactly {count} draw.",
                                "Every player needs exactly {count} draws.", median));
  if (median == max)
    return by_sort_of_draw(
        alphabet,
        tr_n("Most players need exactly {count} piece, and nobody needs more.",
             "Most players need exactly {count} pieces, and nobody needs more.", median),
        tr_n("Most players need exactly {count} pull, and nobody needs more.",
             "Most players need exactly {count} pulls, and nobody needs more.", median),
        tr_n("Most players need exactly {count} draw, and nobody needs more.",
             "Most players need exactly {count} draws, and nobody needs more.", median));
  if (a_tenth_beyond(figures.draws, p90))
    return by_sort_of_draw(alphabet,
                           tr_n("Half of players need {count} piece or fewer, 1 in 10 needs more "
                                "than {p90}, and nobody needs more than {max}.",
                                "Half of players need {count} pieces or fewer, 1 in 10 needs more "
                                "than {p90}, and nobody needs more than {max}.",
                                median, p90, max),
                           tr_n("Half of players need {count} pull or fewer, 1 in 10 needs more "
                                "than {p90}, and nobody needs more than {max}.",
                                "Half of players need {count} pulls or fewer, 1 in 10 needs more "
                                "than {p90}, and nobody needs more than {max}.",
                                median, p90, max),
                           tr_n("Half of players need {count} draw or fewer, 1 in 10 needs more "
                                "than {p90}, and nobody needs more than {max}.",
                                "Half of players need {count} draws or fewer, 1 in 10 needs more "
                                "than {p90}, and nobody needs more than {max}.",
                                median, p90, max));
  return by_sort_of_draw(
      alphabet,
      tr_n("Half of players need {count} piece or fewer, and nobody needs more than {max}.",
           "Half of players need {count} pieces or fewer, and nobody needs more than {max}.",
           median, max),
      tr_n("Half of players need {count} pull or fewer, and nobody needs more than {max}.",
           "Half of players need {count} pulls or fewer, and nobody needs more than {max}.", median,
           max),
      tr_n("Half of players need {count} draw or fewer, and nobody needs more than {max}.",
           "Half of players need {count} draws or fewer, and nobody needs more than {max}.", median,
           max));
}

std::string unbounded_headline(const Alphabet& alphabet, const WaitTime& draws,
                               std::uint64_t median) {
  const std::uint64_t p90 = draws.percentile(0.9).value_or(0);
  if (median == p90)
    return by_sort_of_draw(
        alphabet,
        tr_n("9 in 10 players need {count} piece or fewer, but there is no upper limit.",
             "9 in 10 players need {count} pieces or fewer, but there is no upper limit.", median),
        tr_n("9 in 10 players need {count} pull or fewer, but there is no upper limit.",
             "9 in 10 players need {count} pulls or fewer, but there is no upper limit.", median),
        tr_n("9 in 10 players need {count} draw or fewer, but there is no upper limit.",
             "9 in 10 players need {count} draws or fewer, but there is no upper limit.", median));
  if (a_tenth_beyond(draws, p90))
    return by_sort_of_draw(alphabet,
                           tr_n("Half of players need {count} piece or fewer, 1 in 10 needs more "
                                "than {p90}, and there is no upper limit.",
                                "Half of players need {count} pieces or fewer, 1 in 10 needs more "
                                "than {p90}, and there is no upper limit.",
                                median, p90),
                           tr_n("Half of players need {count} pull or fewer, 1 in 10 needs more "
                                "than {p90}, and there is no upper limit.",
                                "Half of players need {count} pulls or fewer, 1 in 10 needs more "
                                "than {p90}, and there is no upper limit.",
                                median, p90),
                           tr_n("Half of players need {count} draw or fewer, 1 in 10 needs more "
                                "than {p90}, and there is no upper limit.",
                                "Half of players need {count} draws or fewer, 1 in 10 needs more "
                                "than {p90}, and there is no upper limit.",
                                median, p90));
  return by_sort_of_draw(alphabet,
                         tr_n("Half of players need {count} piece or fewer, 9 in 10 need {p90} or "
                              "fewer, and there is no upper limit.",
                              "Half of players need {count} pieces or fewer, 9 in 10 need {p90} or "
                              "fewer, and there is no upper limit.",
                              median, p90),
                         tr_n("Half of players need {count} pull or fewer, 9 in 10 need {p90} or "
                              "fewer, and there is no upper limit.",
                              "Half of players need {count} pulls or fewer, 9 in 10 need {p90} or "
                              "fewer, and there is no upper limit.",
                              median, p90),
                         tr_n("Half of players need {count} draw or fewer, 9 in 10 need {p90} or "
                              "fewer, and there is no upper limit.",
                              "Half of players need {count} draws or fewer, 9 in 10 need {p90} or "
                              "fewer, and there is no upper limit.",
                              median, p90));
}

std::string start_text(const api::UntilAnswer& answer) {
  const std::string drawn = draws_text(answer.randomizer.alphabet(), answer.question.after);
  if (drawn.empty()) return tr("The count starts with a new game.");
  // Translators: {draws} lists what has been drawn so far, as in "miss x20, hit".
  return tr("The count starts after {draws}.", shortened(drawn, 50));
}

}  // namespace

std::string headline(const api::UntilAnswer& answer) {
  const auto& [draws, min, max, states] = answer.figures;
  const Alphabet& alphabet = answer.randomizer.alphabet();
  if (!answer.exact()) return sampled_headline(answer);
  if (!min) return tr("This never happens, however many draws a player makes.");
  const std::optional<std::uint64_t> median = draws.percentile(0.5);
  if (!median || draws.never() > 0) return doubtful_headline(alphabet, answer.figures);
  return max ? bounded_headline(alphabet, answer.figures, *median, *max)
             : unbounded_headline(alphabet, draws, *median);
}

std::string within_text(const api::UntilAnswer& answer, std::uint64_t draws) {
  const Alphabet& alphabet = answer.randomizer.alphabet();
  const std::optional<Estimate> chance = answer.chance_within(draws);
  const std::string share = share_within_text(answer, draws);
  if (!chance)
    return tr_n("The sample does not reach as far as {count} draw.",
                "The sample does not reach as far as {count} draws.", draws);
  if (!answer.exact())
    return by_sort_of_draw(alphabet,
                           tr_n("{share} of them got there within {count} piece.",
                                "{share} of them got there within {count} pieces.", draws, share),
                           tr_n("{share} of them got there within {count} pull.",
                                "{share} of them got there within {count} pulls.", draws, share),
                           tr_n("{share} of them got there within {count} draw.",
                                "{share} of them got there within {count} draws.", draws, share));
  if (!answer.figures.min || *answer.figures.min > draws)
    return by_sort_of_draw(alphabet,
                           tr_n("Nobody gets there within {count} piece.",
                                "Nobody gets there within {count} pieces.", draws),
                           tr_n("Nobody gets there within {count} pull.",
                                "Nobody gets there within {count} pulls.", draws),
                           tr_n("Nobody gets there within {count} draw.",
                                "Nobody gets there within {count} draws.", draws));
  if (chance->value == 0)
    return tr_n("Getting there within {count} draw is possible, but too rare to put a figure on.",
                "Getting there within {count} draws is possible, but too rare to put a figure on.",
                draws);
  if (answer.figures.max && draws >= *answer.figures.max)
    return by_sort_of_draw(alphabet,
                           tr_n("Everybody gets there within {count} piece.",
                                "Everybody gets there within {count} pieces.", draws),
                           tr_n("Everybody gets there within {count} pull.",
                                "Everybody gets there within {count} pulls.", draws),
                           tr_n("Everybody gets there within {count} draw.",
                                "Everybody gets there within {count} draws.", draws));
  return by_sort_of_draw(alphabet,
                         tr_n("{share} of players get there within {count} piece.",
                              "{share} of players get there within {count} pieces.", draws, share),
                         tr_n("{share} of players get there within {count} pull.",
                              "{share} of players get there within {count} pulls.", draws, share),
                         tr_n("{share} of players get there within {count} draw.",
                              "{share} of players get there within {count} draws.", draws, share));
}

std::string share_within_text(const api::UntilAnswer& answer, std::uint64_t draws) {
  const std::optional<Estimate> chance = answer.chance_within(draws);
  if (!chance) return "-";
  // A chance that has been rounded to 1 must not be shown as a certainty.
  const bool certain = answer.figures.max && draws >= *answer.figures.max;
  return certain ? with_percent_sign("100") : percent(std::min(chance->value, 1 - 1e-9));
}

std::string question_text(const api::UntilResult& result) {
  const api::UntilAnswer& first = result.answers.at(0);
  const UntilQuestion& question = first.question;
  const Alphabet& alphabet = first.randomizer.alphabet();
  const bool one = question.copies == 1;
  if (!question.collects()) {
    const std::string any = any_of_text(alphabet, question.set);
    // Translators: {symbols} is a name such as "I", or a list such as "S or Z".
    if (one) return tr("How long until {symbols}?", any);
    return tr_n("How long until {count} copy of {symbols}?",
                "How long until {count} copies of {symbols}?", question.copies, any);
  }
  if (const std::size_t symbols = question.set.count(); symbols > 4) {
    // Translators: {total} is the number of different symbols.
    if (one) return tr("How long until all {total} are collected?", symbols);
    return tr_n("How long until {count} copy of each of the {total}?",
                "How long until {count} copies of each of the {total}?", question.copies, symbols);
  }
  const std::string all = all_of_text(alphabet, question.set);
  // Translators: {symbols} is a list such as "S and Z".
  if (one) return tr("How long until one each of {symbols}?", all);
  return tr_n("How long until {count} copy each of {symbols}?",
              "How long until {count} copies each of {symbols}?", question.copies, all);
}

std::string method_text(const api::UntilResult& result) {
  const api::UntilAnswer& first = result.answers.at(0);
  const auto exact = std::ranges::count_if(result.answers, &api::UntilAnswer::exact);
  std::vector<std::string> sentences{tr("Exact.")};
  if (exact < std::ssize(result.answers)) {
    const std::string seed = std::to_string(result.seed);
    sentences[0] = exact == 0 ? tr("Simulated, seed {seed}.", seed)
                              : tr("Exact, except where simulated with seed {seed}.", seed);
  }
  sentences.push_back(start_text(first));
  for (const api::UntilAnswer& answer : result.answers) {
    if (answer.randomizer.info().tuned) sentences.push_back(tuned_text(answer.randomizer));
  }
  return joined(sentences, " ");
}

std::string sweep_text(const api::UntilResult& result) {
  std::vector<std::string> sentences{question_text(result), start_text(result.answers.at(0))};
  if (result.within > 0) {
    const std::string_view noun = noun_for_a_draw(result.answers[0].randomizer.alphabet());
    sentences.push_back(fmt::format("\"In time\" is within {}.", counted(result.within, noun)));
  }
  return joined(sentences, " ");
}

std::string draws_heading(const api::UntilResult& result) {
  return by_sort_of_draw(result.answers.at(0).randomizer.alphabet(), tr("Pieces"), tr("Pulls"),
                         tr_in("of a randomizer", "Draws"));
}

std::uint64_t reach_of(const api::UntilResult& result) {
  std::uint64_t reach = 1;
  for (const api::UntilAnswer& answer : result.answers) {
    const auto& [draws, min, max, states] = answer.figures;
    const std::uint64_t nearly_all =
        min ? draws.percentile(0.995 * (1 - draws.never())).value_or(*min) : 0;
    reach = std::max(reach, max && *max <= 3 * nearly_all / 2 ? *max : nearly_all);
  }
  return reach;
}

std::string field_heading(const std::string& field) {
  static const std::map<std::string, std::string> headings{
      {"mean", "Mean"},
      {"median", "Half need"},
      {"p90", "9 in 10 need"},
      {"p99", "99 in 100 need"},
      {"max", "Unluckiest need"},
      {"never_rate", "Never get there"},
      {"chance_within", "Get there in time"},
      {"set_share", "Share"},
      {"set_mean_drought", "Mean misses"},
      {"set_max_drought", "Most misses in a row"},
      {"tail_probability", "Share of long droughts"},
      {"chance_of_any", "Games with a long drought"},
      {"max_dealt_drought", "Max drought"},
      {"drought_sd", "Drought spread (sd)"},
      {"repeat_rate", "Repeat rate"},
      {"entropy_bits", "Entropy, bits a piece"}};
  const auto found = headings.find(field);
  constexpr std::string_view before = "per_piece.";
  constexpr std::string_view after = ".frequency";
  if (field.starts_with(before) && field.ends_with(after))
    return fmt::format("Share of {}",
                       field.substr(before.size(), field.size() - before.size() - after.size()));
  return found == headings.end() ? shortened(field, 40) : found->second;
}

bool is_a_share(const std::string& field) {
  return field.starts_with("chance_") || field.starts_with("pairs.") || field.ends_with("_rate") ||
         field.ends_with("_share") || field.ends_with("_probability") ||
         field.ends_with(".frequency");
}

}  // namespace drought::plots
