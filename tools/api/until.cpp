#include "tools/api/until.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::api {
namespace {

UntilQuestion question_for(const Randomizer& randomizer, const UntilRequest& request) {
  const Alphabet& alphabet = randomizer.alphabet();
  if (request.pieces.empty() && !request.each && alphabet != tetrominoes) {
    throw NeedsSetting(
        tr("say which of {symbols} to wait for", shortened(alphabet.spell_set(), 120)),
        {{"piece"}, {"all"}});
  }
  UntilQuestion question{.copies = static_cast<std::uint32_t>(request.copies),
                         .each = request.each};
  const std::string unless_named = request.each ? alphabet.spell_set() : "I";
  try {
    question.set = read_set(alphabet, request.pieces.empty() ? unless_named : request.pieces);
  } catch (const BadInput& error) {
    throw BadInput(tr("cannot wait for those symbols of {randomizer}: {error}",
                      in_quotes(randomizer.name()), error.what()));
  }
  try {
    question.after = read_draws(alphabet, request.after);
  } catch (const BadInput& error) {
    throw BadInput(tr("cannot start {randomizer} after those draws: {error}",
                      in_quotes(randomizer.name()), error.what()));
  }
  return question;
}

/// Returns nothing, and a note that says why, if the question cannot be solved.
std::optional<UntilFigures> solved(const Randomizer& randomizer, const UntilQuestion& question,
                                   Note& why_not) {
  why_not = {Note::Kind::sampled_as_too_large, shown_name(randomizer)};
  try {
    std::optional<UntilFigures> figures = solve(randomizer, question);
    if (!figures && randomizer.scripted() && !randomizer.chain())
      why_not = {Note::Kind::sampled_script, randomizer.name(), randomizer.why_unsolved()};
    return figures;
  } catch (const ImpossibleDraw& error) {
    const Alphabet& alphabet = randomizer.alphabet();
    throw BadInput(
        tr("{randomizer} cannot start after those draws: draw {number} of a new game would then be "
           "{possible}, and not {given}; "
           "for draws that you do not know, join all the names that they may have had with /",
           in_quotes(shown_name(randomizer)), error.at + 1, any_of_text(alphabet, error.possible),
           any_of_text(alphabet, question.after[error.at])));
  } catch (const OutOfReach&) {
    return std::nullopt;
  } catch (const SolverFailure&) {
    return std::nullopt;
  }
}

/// Cuts the list where next to nothing is left. One that would still be very long is cut early.
void add_draws(const UntilFigures& figures, Json& json) {
  constexpr std::size_t most_listed = 1'000'000;
  constexpr std::size_t listed_if_too_long = 10'000;
  constexpr double next_to_nothing = 1e-15;
  std::vector<double> draws = figures.draws.listed();
  double longer = figures.draws.unlisted();
  const auto drop_last = [&] {
    longer += draws.back();
    draws.pop_back();
  };
  if (figures.max && *figures.max <= most_listed) {
    draws.resize(*figures.max + 1);
  } else {
    while (draws.size() > 1 && longer + draws.back() < next_to_nothing) drop_last();
    const bool too_long = longer >= next_to_nothing || draws.size() > most_listed + 1;
    while (too_long && draws.size() > listed_if_too_long + 1) drop_last();
  }
  json.update({{"draws", draws}, {"longer", longer < next_to_nothing ? 0 : longer}});
}

Json json_of(const UntilAnswer& answer, const UntilResult& result) {
  const auto& [randomizer, question, figures, players, patience] = answer;
  const Alphabet& alphabet = randomizer.alphabet();
  Json json{{"randomizer", randomizer.name()},
            {"method", answer.exact() ? "exact" : "simulated"},
            {"piece", alphabet.spell_set(question.set)},
            {"copies", question.copies},
            {"all", question.each},
            {"after", draws_text(alphabet, question.after)}};
  const auto add = [&](const std::string& field, const std::optional<Estimate>& figure) {
    json[field] = figure ? Json(figure->value) : Json();
    if (!answer.exact()) json[field + "_ci95"] = figure ? interval_json(figure->ci95) : Json();
  };
  add("mean", answer.mean());
  json.update({{"sd", or_null(figures.draws.deviation())},
               {"min", answer.exact() ? or_null(figures.min) : Json()},
               {"max", answer.exact() ? or_null(figures.max) : Json()}});
  for (const auto& [field, share] : {std::pair("median", 0.5), {"p90", 0.9}, {"p99", 0.99}}) {
    add(field, answer.percentile(share));
    json[field] = or_null(figures.draws.percentile(share));
  }
  const double never = figures.draws.never();
  if (answer.exact()) {
    json["never_rate"] = never;
  } else {
    // A player who gave up might still have got there, so the sample only gives an upper limit.
    const Interval gave_up = wilson_interval(never, static_cast<double>(players));
    json.update({{"never_rate", never == 0 ? Json(0.0) : Json()},
                 {"never_rate_ci95", {0.0, gave_up.high}}});
  }
  json["within"] = result.within > 0 ? Json(result.within) : Json();
  add("chance_within", result.within > 0 ? answer.chance_within(result.within) : std::nullopt);
  if (result.within == 0) json.erase("chance_within_ci95");
  if (answer.exact()) {
    json["states"] = figures.states;
  } else {
    json.update({{"seed", std::to_string(result.seed)},
                 {"players", players},
                 {"min_seen", or_null(figures.min)},
                 {"max_seen", or_null(figures.max)},
                 {"gave_up_rate", never}});
  }
  add_params(randomizer, json);
  return json;
}

}  // namespace

std::optional<Estimate> UntilAnswer::mean() const {
  const std::optional<double> value = figures.draws.mean();
  if (!value) return std::nullopt;
  const double variance = std::pow(*figures.draws.deviation(), 2);
  return Estimate{*value, exact() ? std::nullopt : mean_interval(*value, variance, players)};
}

std::optional<Estimate> UntilAnswer::percentile(double share) const {
  const std::optional<std::uint64_t> value = figures.draws.percentile(share);
  if (!value) return std::nullopt;
  Estimate estimate{static_cast<double>(*value)};
  if (exact()) return estimate;
  const Interval shares = wilson_interval(share, static_cast<double>(players));
  const auto high = figures.draws.percentile(shares.high + 1 / static_cast<double>(players));
  if (high)
    estimate.ci95 = {static_cast<double>(*figures.draws.percentile(shares.low)),
                     static_cast<double>(*high)};
  return estimate;
}

std::optional<Estimate> UntilAnswer::chance_within(std::uint64_t draws) const {
  const double chance = figures.draws.within(draws);
  if (exact()) return Estimate{figures.max && draws >= *figures.max ? 1 : chance};
  if (draws > patience && figures.draws.never() > 0) return std::nullopt;
  return Estimate{chance, wilson_interval(chance, static_cast<double>(players))};
}

UntilResult run(const UntilRequest& request, const Host& host) {
  require_some(request.randomizers);
  require_range("copies", request.copies, 1, UntilQuestion::max_copies);
  require_range("within", request.within, 0, UntilRequest::max_within);
  require_range("players", request.players, 0, studies::max_players);
  UntilResult result{request.within, request.seed};
  for (const Randomizer& randomizer : request.randomizers)
    result.answers.push_back({randomizer, question_for(randomizer, request)});

  const ProgressListener listener = host.listener();
  for (UntilAnswer& answer : result.answers) {
    const Randomizer& randomizer = answer.randomizer;
    Note why_not;
    if (auto figures = solved(randomizer, answer.question, why_not)) {
      answer.figures = std::move(*figures);
      continue;
    }
    if (!request.may_sample) {
      throw BadInput(fmt::format(
          "{} cannot be solved exactly for this question, since {}", randomizer.name(),
          why_not.detail.empty() ? "it has too many states, or too long a wait" : why_not.detail));
    }
    studies::UntilSample sample =
        studies::sample_until(randomizer, answer.question, request.seed, request.players, host);
    if (!sample.seen.min && why_not.kind == Note::Kind::sampled_as_too_large &&
        randomizer.chain()) {
      throw BadInput(
          tr_n("the wait under {randomizer} is too long to solve, and no simulated player got "
               "there in {count} draw; ask for less",
               "the wait under {randomizer} is too long to solve, and no simulated player got "
               "there in {count} draws; ask for less",
               sample.patience, shown_name(randomizer)));
    }
    answer.figures = std::move(sample.seen);
    answer.players = sample.players;
    answer.patience = sample.patience;
    const auto alike =
        std::ranges::find(result.notes, Note::Kind::sampled_as_too_large, &Note::kind);
    if (alike != result.notes.end() && alike->kind == why_not.kind) {
      alike->subject += ", " + why_not.subject;
    } else {
      result.notes.push_back(why_not);
    }
  }
  return result;
}

ResultsDocument json_of(const UntilResult& result, bool with_draws) {
  ResultsDocument document;
  for (const UntilAnswer& answer : result.answers) {
    Json& json = document.results.emplace_back(json_of(answer, result));
    if (with_draws) add_draws(answer.figures, json);
  }
  return document;
}

}  // namespace drought::api
