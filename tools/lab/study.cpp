#include "tools/lab/study.hpp"

#include <fmt/format.h>

#include "tools/lab/tables/question.hpp"

namespace drought::lab {

std::vector<cli::Option> Study::options(std::vector<cli::Option> own) {
  own.insert(own.end(),
             {{"--piece", "SET", "Ask about these, and draw their droughts: SZ, or red,blue"},
              {"--window", "N", "The fewest and the most of them in any N pieces running"},
              {"--at-least", "N", "How rare are their droughts of N or more? (default piece: I)"}});
  own = with_report_options(std::move(own), "Draw the droughts, and the limit of entropy");
  own.insert(own.end(),
             {{"--panel", "all|lengths|tails|entropy", "Draw only one chart"},
              {"--rows", "randomizers|pieces|droughts", "What each line of CSV stands for"}});
  return own;
}

Study::Study(const cli::Arguments& arguments, const std::vector<Randomizer>& randomizers,
             std::uint64_t longest_drought)
    : rows_(static_cast<Rows>(arguments.choice("--rows", {"randomizers", "pieces", "droughts"}))),
      panel_(
          static_cast<Panel>(arguments.choice("--panel", {"all", "lengths", "tails", "entropy"}))),
      report_(arguments) {
  if (arguments.has("--rows") && !report_.is_csv()) throw BadInput("--rows needs --format csv");
  if (arguments.has("--panel") && !arguments.has("--plot"))
    throw BadInput("--panel needs --plot, the file to draw it in");
  if (arguments.has("--within") && !arguments.has("--at-least"))
    throw BadInput("--within needs --at-least, the length of drought to ask about");
  if (arguments.has("--piece") && trimmed(arguments.text("--piece")).empty())
    throw BadInput("--piece is empty; name one or more symbols, such as SZ");
  if (!arguments.has("--piece") && !arguments.has("--window") && !arguments.has("--at-least"))
    return;
  findings.question = {arguments.text("--piece"), arguments.count("--window", 0, 1, 10'000),
                       arguments.count("--at-least", 0, 1, longest_drought),
                       arguments.count("--within", 0, 1, 1'000'000)};
  for (const Randomizer& randomizer : randomizers) findings.question->for_randomizer(randomizer);
}

void Study::add(Finding finding, Json result) {
  if (finding.answer && !finding.answer->figures.failure.empty())
    note(finding.randomizer, finding.answer->figures.failure);
  add_answers(findings, finding, result);
  findings.all.push_back(std::move(finding));
  content.results.push_back(std::move(result));
}

void Study::note(const Randomizer& randomizer, const std::string& remark) {
  content.notes.push_back(fmt::format("{}: {}.", randomizer.name(), remark));
}

int Study::write(std::string (*table)(const Findings&, const Pen&)) {
  content.csv_rows = csv_rows(content.results, rows_);
  content.table = [&](const Pen& pen) { return table(findings, pen); };
  content.plot = [&] { return drought_plot(findings, panel_); };
  return report_.write(content);
}

}  // namespace drought::lab
