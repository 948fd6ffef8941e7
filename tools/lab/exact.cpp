#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/questions.hpp"
#include "randomizers/exact/solve.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/drought_plot.hpp"
#include "tools/lab/reports/exact_report.hpp"

namespace drought::lab {
namespace {

std::optional<Question> question_of(const cli::Arguments& arguments) {
  if (!arguments.has("--at-least")) {
    if (!arguments.has("--within") && !arguments.has("--piece")) return std::nullopt;
    throw BadInput("--piece and --within need --at-least, the length of drought to ask about");
  }
  const std::string letter = arguments.text("--piece", "I");
  const auto piece = letter.size() == 1 ? tetrominoes.find(letter[0]) : std::nullopt;
  if (!piece) throw BadInput(fmt::format("--piece {} is not one of IJLOSTZ", in_quotes(letter)));
  Question question{*piece, arguments.count("--at-least", 0, 1, 100'000)};
  if (arguments.has("--within")) question.within = arguments.count("--within", 0, 1, 1'000'000);
  return question;
}

Answer answer_of(const Question& question, const Randomizer& randomizer, const Figures& figures) {
  const auto& [piece, length, within] = question;
  Answer answer{shortened(randomizer.name(), 24),
                tail_probability(*randomizer.chain(), piece, length),
                figures.droughts[piece].max.value_or(length) >= length};
  if (within) answer.in_game = droughts_in_game(*randomizer.chain(), piece, length, *within);
  return answer;
}

void add_notes(const Randomizer& randomizer, const Figures& figures,
               std::vector<std::string>& notes) {
  const std::string& name = randomizer.name();
  if (const std::string& twin = randomizer.recipe().kind->traits().twin; !twin.empty()) {
    notes.push_back(fmt::format("{} is solved as {}, of which it is a seeded copy.", name, twin));
  }
  if (!figures.never_dealt.empty()) {
    notes.push_back(
        fmt::format("{}: {} never dealt, so the longest drought is unbounded.", name,
                    figures.never_dealt + (figures.never_dealt.size() > 1 ? " are" : " is")));
  }
  if (!figures.entropy_bits) {
    notes.push_back(name + " hides too much for its entropy and best guess to be worked out.");
  }
}

int run_exact(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", "uniform,bag7,optimal"));
  const std::optional<Question> question = question_of(arguments);
  const Report report(arguments);

  Report::Content content;
  std::vector<NamedFigures> solved;
  std::vector<std::string> unsolved;
  std::vector<Answer> answers;
  for (const Randomizer& randomizer : randomizers) {
    const auto [figures, failure] = try_to_solve(randomizer);
    content.results.push_back(exact_json(randomizer.name(), figures));
    if (!failure.empty()) {
      const std::string advice = failure + "; use drought-lab measure";
      content.results.back()["reason"] = advice;
      content.notes.push_back(fmt::format("{}: {}.", randomizer.name(), advice));
      continue;
    }
    if (!figures) {
      unsolved.push_back(shortened(randomizer.name(), 24));
      continue;
    }
    solved.push_back({shortened(randomizer.name(), 24), *figures});
    if (question) {
      answers.push_back(answer_of(*question, randomizer, *figures));
      content.results.back().update(answer_json(*question, answers.back()));
    }
    add_notes(randomizer, *figures, content.notes);
  }
  if (!unsolved.empty()) {
    const std::string advice = fmt::format(
        "{}: too many states to solve (the limit is {}); sample with drought-lab measure instead",
        joined(unsolved), grouped(Randomizer::max_exact_states));
    if (solved.empty()) throw BadInput(advice);
    content.notes.push_back(advice + ".");
  }

  if (solved.empty()) throw std::runtime_error(content.notes.front());  // the solver failed

  const std::string method = "Exact long-run figures, from each randomizer's Markov chain";
  content.table = [&](const Pen& pen) {
    return method + "\n\n" + exact_table(solved, unsolved, pen) +
           (question ? answers_table(*question, answers, pen) : drought_histograms(solved, pen));
  };
  content.plot = [&] { return drought_plot(solved, solved, method); };
  return report.write(content);
}

}  // namespace

cli::Command exact_command() {
  return {"exact",
          "Solve randomizers: the longest possible drought, and every other figure",
          with_report_options(
              {randomizers_option("uniform,bag7,optimal"),
               {"--piece", "LETTER", "The piece that --at-least asks about (default I)"},
               {"--at-least", "N", "How rare are its droughts of N or more?"},
               {"--within", "N", "And how many does a fresh game of N pieces hold?"}},
              "Draw the drought distributions and the entropy limit"),
          {{"drought-lab exact -r all", "The whole catalogue"},
           {"drought-lab exact -r nes --at-least 13 --within 700", "I droughts in one NES game"}},
          run_exact};
}

}  // namespace drought::lab
