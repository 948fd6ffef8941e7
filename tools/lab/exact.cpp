#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/questions.hpp"
#include "randomizers/exact/solve.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/drought_plot.hpp"
#include "tools/lab/reports/figure_rows.hpp"

namespace drought::lab {
namespace {

struct Question {
  Symbol piece = 0;
  std::uint64_t length = 0;
  std::optional<std::uint64_t> within;
};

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

class Answers {
 public:
  explicit Answers(const Question& question) : question_(question) {
    std::vector<Cell> heading{"Randomizer", "Share of droughts", "As odds"};
    if (question.within) heading.insert(heading.end(), {"Expected in a game", "Games with any"});
    table_.heading(heading);
  }

  void add(const Randomizer& randomizer, const Figures& figures, Json& result) {
    const auto& [piece, length, within] = question_;
    const auto tail = tail_probability(*randomizer.chain(), piece, length);
    result.update({{"piece", tetrominoes.name(piece)},
                   {"at_least", length},
                   {"tail_probability", or_null(tail)}});
    std::vector<Cell> cells{shortened(randomizer.name(), 24),
                            tail ? percent(*tail, 3) : "never ends", tail ? one_in(*tail) : "-"};
    if (tail == 0.0 && figures.droughts[piece].max.value_or(length) >= length)
      cells[2] = "possible, but too rare to say";
    if (within) {
      const InGame game = droughts_in_game(*randomizer.chain(), piece, length, *within);
      result.update({{"within", *within},
                     {"expected_count", game.expected_count},
                     {"chance_of_any", game.chance_of_any}});
      cells.insert(cells.end(),
                   {fmt::format("{:.4g}", game.expected_count), percent(game.chance_of_any, 3)});
    }
    table_.row(cells);
  }

  std::string text(const Pen& pen) const {
    const auto& within = question_.within;
    return fmt::format("\n{} droughts of {} or more{}\n{}", tetrominoes.letter(question_.piece),
                       grouped(question_.length),
                       within ? ", and in a game of " + counted(*within, "piece") : "",
                       table_.text(pen));
  }

 private:
  Question question_;
  Table table_;
};

std::vector<FigureRow> exact_rows() {
  std::vector<FigureRow> rows = figure_rows();
  rows.push_back(
      {"Entropy, bits a piece", [](const Figures& f) { return decimal_text(f.entropy_bits, 3); }});
  rows.push_back({"Best guess is right", [](const Figures& f) {
                    return f.best_guess_rate ? percent(*f.best_guess_rate) : "-";
                  }});
  rows.push_back({"States", [](const Figures& f) { return grouped(f.states); }});
  return rows;
}

std::string in_columns(const std::vector<NamedFigures>& solved, const Pen& pen) {
  Table table;
  std::vector<Cell> names{""};
  for (const NamedFigures& one : solved) names.emplace_back(one.name);
  table.heading(names);
  for (const FigureRow& row : exact_rows()) {
    std::vector<Cell> cells{row.label};
    for (const NamedFigures& one : solved) cells.emplace_back(row.text(one.figures));
    table.row(cells);
  }
  std::string text = table.text(pen);
  if (solved.size() == 1) text += "\n" + piece_table(solved[0].figures).text(pen);
  for (const auto& [name, figures] : solved) {
    if (!figures.pooled.max) continue;
    text += fmt::format("\nAn opening of {} that reaches {}: {}\n", name, *figures.pooled.max,
                        shortened(figures.witness, 200));
  }
  return text;
}

Table in_rows(const std::vector<NamedFigures>& solved, const std::vector<std::string>& unsolved) {
  const std::vector<FigureRow> rows = exact_rows();
  Table table;
  table.heading({"Randomizer", "Max drought", "I 13+", "Spread", "Streak", "Repeats", "Bits",
                 "Best guess", "States"});
  for (const NamedFigures& one : solved) {
    std::vector<Cell> cells{one.name};
    for (const int row : {0, 1, 2, 4, 5, 7, 8, 9}) cells.emplace_back(rows[row].text(one.figures));
    table.row(cells);
  }
  for (const std::string& name : unsolved) {
    table.row({name, "-", "-", "-", "-", "-", "-", "-", {"too many", Ink::faint}});
  }
  return table;
}

void add_notes(const Randomizer& randomizer, const Figures& figures,
               std::vector<std::string>& notes) {
  const std::string& name = randomizer.name();
  if (const std::string& twin = randomizer.recipe().rule->traits().twin; !twin.empty()) {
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

int run(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", "uniform,bag7,optimal"));
  std::optional<Answers> answers;
  if (const auto question = question_of(arguments)) answers.emplace(*question);
  const Report report(arguments);

  Report::Content content;
  std::vector<NamedFigures> solved;
  std::vector<std::string> unsolved;
  for (const Randomizer& randomizer : randomizers) {
    const auto figures = solve(randomizer);
    content.results.push_back(exact_json(randomizer.name(), figures));
    if (!figures) {
      unsolved.push_back(shortened(randomizer.name(), 24));
      continue;
    }
    solved.push_back({shortened(randomizer.name(), 24), *figures});
    if (answers) answers->add(randomizer, *figures, content.results.back());
    add_notes(randomizer, *figures, content.notes);
  }
  if (!unsolved.empty()) {
    const std::string advice = fmt::format(
        "{}: too many states to solve (the limit is {}); sample with drought-lab measure instead",
        joined(unsolved), grouped(Randomizer::max_exact_states));
    if (solved.empty()) throw BadInput(advice);
    content.notes.push_back(advice + ".");
  }

  const std::string method = "Exact long-run figures, from each randomizer's Markov chain";
  content.table = [&](const Pen& pen) {
    const bool few = unsolved.empty() && solved.size() <= 3;
    return method + "\n\n" + (few ? in_columns(solved, pen) : in_rows(solved, unsolved).text(pen)) +
           (answers ? answers->text(pen) : drought_histograms(solved, pen));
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
          run};
}

}  // namespace drought::lab
