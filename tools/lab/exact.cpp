#include "tools/lab/tables/exact.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/questions.hpp"
#include "randomizers/exact/solve.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/study.hpp"

namespace drought::lab {
namespace {

Answer exact_answer(const Question& question, const Randomizer& randomizer) {
  const SetQuestion asked = question.for_randomizer(randomizer);
  Answer answer{asked.set, *solve(randomizer, asked)};
  if (question.at_least == 0) return answer;
  try {
    const Chain& chain = *randomizer.chain();
    answer.tail = tail_probability(chain, asked.set, question.at_least);
    answer.has_tail = true;
    if (question.within > 0)
      answer.in_game = droughts_in_game(chain, asked.set, question.at_least, question.within);
  } catch (const OutOfReach& error) {
    answer.figures.failure = error.what();
  }
  return answer;
}

void add_notes(const Randomizer& randomizer, const Figures& figures, Study& study) {
  const std::string& name = randomizer.name();
  std::vector<std::string>& notes = study.content.notes;
  if (const std::string& twin = randomizer.recipe().kind->traits().twin; !twin.empty()) {
    notes.push_back(fmt::format("{} is solved as {}, of which it is a seeded copy.", name, twin));
  }
  if (!figures.never_dealt.empty()) {
    const bool one = figures.alphabet.find_name(figures.never_dealt).has_value();
    study.note(randomizer, fmt::format("{} {} never dealt; the max drought is of the others",
                                       figures.never_dealt, one ? "is" : "are"));
  }
  if (!figures.entropy_bits) {
    notes.push_back(name + " hides too much for its entropy and best guess to be worked out.");
  }
}

/// If --at-least or --within is too large for every one of them, it is past a limit.
void refuse_if_unanswered(const Findings& findings) {
  std::string failure;
  for (const Finding& one : findings.all) {
    if (!one.answer || findings.question->at_least == 0) continue;
    if (findings.question->within > 0 ? one.answer->in_game.has_value() : one.answer->has_tail)
      return;
    failure = one.answer->figures.failure;
  }
  if (!failure.empty()) throw BadInput(failure);
}

int run_exact(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", "uniform,bag7,optimal"));
  Study study(arguments, randomizers, 100'000);
  study.findings.method = "Exact long-run figures, from each randomizer's Markov chain";
  std::vector<std::string> too_large;
  bool any_solved = false;
  for (const Randomizer& randomizer : randomizers) {
    const auto [figures, failure] = try_to_solve(randomizer);
    Finding finding{randomizer, figures};
    Json result = exact_json(randomizer.name(), figures);
    if (figures) {
      any_solved = true;
      if (study.findings.question)
        finding.answer = exact_answer(*study.findings.question, randomizer);
      add_notes(randomizer, *figures, study);
    } else if (failure.empty()) {
      too_large.push_back(finding.name());
    } else {
      const std::string advice = failure + "; as it is, use drought-lab measure";
      result["reason"] = advice;
      study.note(randomizer, advice);
    }
    study.add(std::move(finding), std::move(result));
  }
  std::vector<std::string>& notes = study.content.notes;
  if (!too_large.empty()) {
    const std::string advice = fmt::format(
        "{}: too many states to solve (the limit is {}); sample with drought-lab measure instead",
        joined(too_large), grouped(Randomizer::max_exact_states));
    if (!any_solved) throw BadInput(advice);
    notes.push_back(advice + ".");
  }
  refuse_if_unanswered(study.findings);
  if (any_solved) return study.write(exact_table);
  if (!randomizers.front().why_unsolved().empty()) throw BadInput(notes.front());
  throw std::runtime_error(notes.front());  // the solver failed
}

}  // namespace

cli::Command exact_command() {
  return {
      "exact",
      "Solve randomizers: the longest possible drought, and every other figure",
      Study::options({randomizers_option("uniform,bag7,optimal"),
                      {"--within", "N", "With --at-least: how many in a fresh game of N pieces?"}}),
      {{"drought-lab exact -r all", "The whole catalogue"},
       {"drought-lab exact --piece SZ --window 14", "How bad can the snakes get?"},
       {"drought-lab exact -r nes --at-least 13 --within 700", "I droughts in one NES game"}},
      run_exact};
}

}  // namespace drought::lab
