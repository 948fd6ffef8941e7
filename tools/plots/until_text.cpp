#include "tools/plots/until_text.hpp"

#include <fmt/format.h>

#include <map>

#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "tools/plots/captions.hpp"

namespace drought::plots {
namespace {

const char* pattern_if_sampled(const api::UntilAnswer& answer) {
  const WaitTime& draws = answer.figures.draws;
  if (!answer.figures.min)
    return "None of {players} simulated players got there within {patience}, so it may take far "
           "longer or never come.";
  if (!draws.percentile(0.5))
    return "Of {players} simulated players, {never} had not got there after {patience}, so it may "
           "take far longer or never come.";
  if (draws.never() > 0)
    return "Of {players} simulated players, half needed {median} or fewer, but {never} had not got "
           "there after {patience}, so it may take far longer or never come.";
  return "Of {players} simulated players, half needed {median} or fewer, 9 in 10 needed {p90} or "
         "fewer, and the unluckiest needed {max}.";
}

const char* pattern_if_exact(const UntilFigures& figures) {
  const auto& [draws, min, max, states] = figures;
  if (!min) return "This never happens, however many draws a player makes.";
  if (!draws.percentile(0.5))
    return "This may never come: {never} of players wait for ever. The luckiest need {min}.";
  if (draws.never() > 0)
    return "This may never come: {never} of players wait for ever. Half of all players need "
           "{median} or fewer.";
  if (min == max) return "Every player needs exactly {median}.";
  if (draws.percentile(0.5) == max)
    return "Most players need exactly {median}, and nobody needs more.";
  if (!max && draws.percentile(0.5) == draws.percentile(0.9))
    return "9 in 10 players need {median} or fewer, but there is no upper limit.";
  // Where one draw holds much of the chance, far fewer than 1 in 10 may be past the 90th
  // percentile.
  const bool a_tenth_beyond = draws.within(draws.percentile(0.9).value_or(0)) < 0.92;
  if (max && a_tenth_beyond)
    return "Half of players need {median} or fewer, 1 in 10 needs more than {p90}, and nobody "
           "needs more than {max}.";
  if (max) return "Half of players need {median} or fewer, and nobody needs more than {max}.";
  return a_tenth_beyond ? "Half of players need {median} or fewer, 1 in 10 needs more than {p90}, "
                          "and there is no upper limit."
                        : "Half of players need {median} or fewer, 9 in 10 need {p90} or fewer, "
                          "and there is no upper limit.";
}

std::string start_text(const api::UntilAnswer& answer) {
  const std::string drawn = draws_text(answer.randomizer.alphabet(), answer.question.after);
  return drawn.empty() ? "The count starts with a new game."
                       : fmt::format("The count starts after {}.", shortened(drawn, 50));
}

}  // namespace

std::string headline(const api::UntilAnswer& answer) {
  const auto& [draws, min, max, states] = answer.figures;
  const std::string_view noun = noun_for_a_draw(answer.randomizer.alphabet());
  return fmt::format(
      fmt::runtime(answer.exact() ? pattern_if_exact(answer.figures) : pattern_if_sampled(answer)),
      fmt::arg("median", counted(draws.percentile(0.5).value_or(0), noun)),
      fmt::arg("p90", grouped(draws.percentile(0.9).value_or(0))),
      fmt::arg("min", counted(min.value_or(0), noun)), fmt::arg("max", grouped(max.value_or(0))),
      fmt::arg("never", percent(draws.never(), 1)), fmt::arg("players", grouped(answer.players)),
      fmt::arg("patience", counted(answer.patience, noun)));
}

std::string within_text(const api::UntilAnswer& answer, std::uint64_t draws) {
  const std::optional<Estimate> chance = answer.chance_within(draws);
  const bool possible = answer.figures.min && *answer.figures.min <= draws;
  const char* pattern = "{share} of players get there within {draws}.";
  if (!chance) {
    pattern = "The sample does not reach as far as {draws}.";
  } else if (!answer.exact()) {
    pattern = "{share} of them got there within {draws}.";
  } else if (!possible) {
    pattern = "Nobody gets there within {draws}.";
  } else if (chance->value == 0) {
    pattern = "Getting there within {draws} is possible, but too rare to put a figure on.";
  } else if (answer.figures.max && draws >= *answer.figures.max) {
    pattern = "Everybody gets there within {draws}.";
  }
  return fmt::format(
      fmt::runtime(pattern), fmt::arg("share", share_within_text(answer, draws)),
      fmt::arg("draws", counted(draws, noun_for_a_draw(answer.randomizer.alphabet()))));
}

std::string share_within_text(const api::UntilAnswer& answer, std::uint64_t draws) {
  const std::optional<Estimate> chance = answer.chance_within(draws);
  if (!chance) return "-";
  // A chance that has been rounded to 1 must not be shown as a certainty.
  const bool certain = answer.figures.max && draws >= *answer.figures.max;
  return certain ? "100 %" : percent(std::min(chance->value, 1 - 1e-9));
}

std::string question_text(const api::UntilResult& result) {
  const api::UntilAnswer& first = result.answers.at(0);
  const UntilQuestion& question = first.question;
  const Alphabet& alphabet = first.randomizer.alphabet();
  const bool one = question.copies == 1;
  const char* pattern = one ? "How long until {any}?" : "How long until {copies} copies of {any}?";
  if (question.collects() && question.set.count() > 4) {
    pattern = one ? "How long until all {count} are collected?"
                  : "How long until {copies} copies of each of the {count}?";
  } else if (question.collects()) {
    pattern =
        one ? "How long until one each of {all}?" : "How long until {copies} copies each of {all}?";
  }
  return fmt::format(fmt::runtime(pattern), fmt::arg("any", any_of_text(alphabet, question.set)),
                     fmt::arg("all", all_of_text(alphabet, question.set)),
                     fmt::arg("count", question.set.count()),
                     fmt::arg("copies", grouped(question.copies)));
}

std::string method_text(const api::UntilResult& result) {
  const api::UntilAnswer& first = result.answers.at(0);
  const auto exact = std::ranges::count_if(result.answers, &api::UntilAnswer::exact);
  std::vector<std::string> sentences{"Exact."};
  if (exact < std::ssize(result.answers)) {
    sentences[0] =
        fmt::format(fmt::runtime(exact == 0 ? "Simulated, seed {}."
                                            : "Exact, except where simulated with seed {}."),
                    result.seed);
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
  const std::map<std::string_view, std::string> headings{
      {"piece", "Pieces"}, {"pull", "Pulls"}, {"draw", "Draws"}};
  return headings.at(noun_for_a_draw(result.answers.at(0).randomizer.alphabet()));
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
