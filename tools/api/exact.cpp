#include "tools/api/exact.hpp"

#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/exact/hit_chain.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::api {
namespace {

PieceAnswer exact_answer(const PieceQuestion& question, const Randomizer& randomizer) {
  const SetQuestion asked = question.for_randomizer(randomizer);
  const std::optional<SetChain> source = SetChain::of(randomizer, asked.set);
  if (!source)
    return {asked.set, {.failure = tr("this set of symbols has too many states to solve")}};
  PieceAnswer answer{asked.set, *solve(randomizer, asked)};
  if (question.at_least == 0) return answer;
  try {
    answer.tail = tail_probability(source->chain(), source->wanted(), question.at_least);
    answer.has_tail = true;
    if (question.within > 0) {
      answer.in_game =
          droughts_in_game(source->chain(), source->wanted(), question.at_least, question.within);
    }
  } catch (const OutOfReach& error) {
    answer.figures.failure = error.what();
  }
  return answer;
}

void add_solution_notes(const Randomizer& randomizer, const Figures& figures,
                        std::vector<Note>& notes) {
  const std::string name = shown_name(randomizer);
  if (const std::string twin = randomizer.recipe().kind->traits().twin; !twin.empty())
    notes.push_back({Note::Kind::solved_as_twin, name, twin});
  if (const std::string& missing = figures.never_dealt; !missing.empty())
    notes.push_back(
        {Note::Kind::never_dealt, name, missing, read_symbols(figures.alphabet, missing).size()});
  if (!figures.has_pairs) {
    notes.push_back({Note::Kind::solved_by_merging, name});
  } else if (!figures.entropy_bits) {
    notes.push_back({Note::Kind::entropy_out_of_reach, name});
  }
}

/// If `at_least` or `within` is too large for every one of the randomizers, it is past a limit.
void refuse_if_unanswered(const ExactResult& result) {
  std::string failure;
  for (const RandomizerAnalysis& one : result.analyses) {
    if (!one.answer || result.question->at_least == 0) continue;
    if (result.question->within > 0 ? one.answer->in_game.has_value() : one.answer->has_tail)
      return;
    failure = one.answer->figures.failure;
  }
  if (!failure.empty()) throw BadInput(failure);
}

}  // namespace

ExactResult run(const ExactRequest& request, const Host& host) {
  const auto& [randomizers, question] = request;
  require_some(randomizers);
  if (question) question->check(randomizers, ExactRequest::max_at_least);
  const ProgressListener listener = host.listener();
  ExactResult result{{question}};
  std::vector<std::string> too_large;
  for (const Randomizer& randomizer : randomizers) {
    const auto [figures, failure] = try_to_solve(randomizer, Merging::if_too_large);
    RandomizerAnalysis analysis{randomizer, figures, failure};
    if (figures) {
      if (question) analysis.answer = exact_answer(*question, randomizer);
      add_solution_notes(randomizer, *figures, result.notes);
    } else if (failure.empty()) {
      too_large.push_back(shortened(shown_name(randomizer), 24));
    } else {
      result.notes.push_back({Note::Kind::unsolvable, shown_name(randomizer), failure});
    }
    result.add(std::move(analysis));
  }
  if (!too_large.empty())
    result.notes.push_back(
        {Note::Kind::too_many_states, joined(too_large), {}, Randomizer::max_exact_states});
  refuse_if_unanswered(result);
  return result;
}

ResultsDocument json_of(const ExactResult& result) {
  ResultsDocument document;
  for (const RandomizerAnalysis& one : result.analyses) {
    Json& json = document.results.emplace_back(exact_json(one.randomizer.name(), one.exact));
    add_params(one.randomizer, json);
    if (one.exact) {
      result.add_answers(one, json);
    } else if (!one.failure.empty()) {
      json["reason"] = one.failure + "; as it is, use drought-lab measure";
    }
  }
  return document;
}

}  // namespace drought::api
