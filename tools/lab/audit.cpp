#include <fmt/format.h>

#include "game/recordings/reader.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/support/symbols.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/audit_report.hpp"
#include "tools/lab/reports/timeline_plot.hpp"
#include "tools/studies/game_audits.hpp"

namespace drought::lab {
namespace {

/// Files alone are added to the catalogue. Naming any built-in narrows the field to the list.
std::vector<Randomizer> suspects_of(const cli::Arguments& arguments) {
  std::vector<Randomizer> named = find_randomizers(arguments.text("--randomizer", "all"));
  for (Randomizer& one : named) {
    require_alphabet(one, tetrominoes, "an audit is of tetrominoes");
    if (is_builtin(one) || std::ranges::count(builtin_names(), one.name()) == 0) continue;
    one = Randomizer({.name = one.name() + " (yours)"}, one.recipe());
  }
  if (std::ranges::any_of(named, is_builtin)) return named;
  std::vector<Randomizer> all = find_randomizers("all");
  all.insert(all.end(), named.begin(), named.end());
  return all;
}

int run_audit(const cli::Arguments& arguments) {
  if (!arguments.has("FILE"))
    throw BadInput("name a file of pieces, or - for standard input: drought-lab audit FILE");
  const std::string file = arguments.text("FILE");
  const std::vector<Randomizer> suspects = suspects_of(arguments);
  const Report report(arguments);

  Report::Content content;
  studies::GameAudits audits(suspects);
  TimelinePlot timeline;
  const auto next_segment = [&](const std::string& name) {
    audits.begin_segment(name);
    timeline.mark_segment(name);
  };
  const auto add = [&, plotting = arguments.has("--plot")](std::span<const Symbol> pieces) {
    audits.add(pieces);
    if (plotting) timeline.add(pieces);
  };
  recordings::read(
      file, {arguments.text("--order"), arguments.text("--column"), arguments.has("--trust")},
      {next_segment, add, [&](const std::string& note) { content.notes.push_back(note); }});
  const auto& all = audits.finish();
  const audit::Lineup& lineup = audits.lineup();

  std::string left_out;
  for (const Randomizer& one : suspects) {
    if (is_builtin(one) || std::ranges::count(lineup.unscored, one.name()) == 0) continue;
    const std::string& why = one.why_unsolved();
    left_out += fmt::format("{}{} was not tried, since {}.", left_out.empty() ? "" : " ",
                            one.name(), why.empty() ? "it has too many states" : why);
  }
  if (!left_out.empty()) content.notes.push_back(left_out);

  content.results = LongList::place();
  content.long_list = {all.size(), [&, notes = content.notes](std::size_t i) {
                         Json result = audit_json(all[i].claimed, all[i].audit->findings,
                                                  all[i].audit->verdict, lineup);
                         result["notes"] = notes;
                         return result;
                       }};
  if (!lineup.unscored.empty())
    content.notes.push_back(
        "Cannot be scored, having too many states or branches: " + joined(lineup.unscored) + ".");

  const std::string name = file == "-" ? "Standard input" : shortened(file, 70);
  content.item_table = [&](std::size_t i, const Pen& pen) {
    const auto& [findings, verdict] = *all[i].audit;
    const std::string part =
        all.size() > 1 ? fmt::format(", segment {} of {}", i + 1, all.size()) : "";
    const std::string claim =
        all[i].claimed.empty() ? "" : ", said to be from " + shortened(all[i].claimed, 30);
    const std::string warning = left_out.empty() ? "" : pen(Ink::red, paragraph(left_out)) + "\n";
    return (i > 0 ? "\n" : warning) +
           pen(Ink::bold, fmt::format("{}{}: {}{}", name, part,
                                      counted(findings.tally.pieces, "piece"), claim)) +
           "\n\n" + audit_table(findings, verdict, pen);
  };
  content.plot = [&] { return timeline.svg(name); };
  return report.write(content);
}

}  // namespace

cli::Command audit_command() {
  return {"audit",
          "Which randomizer dealt a real game, and how unlucky was it?",
          with_report_options(
              {{"FILE", "FILE|-", "Letters, a CSV, Drought's JSON or a replay"},
               {"-r,--randomizer", "A,B,...",
                "Files to try as well; naming a built-in tries only this list"},
               {"--order", "LETTERS", "The pieces that the digits 0, 1, 2... stand for"},
               {"--column", "NAME", "The CSV column with the pieces, by heading or number"},
               trust_option()},
              "Draw the timeline"),
          {{"drought-lab audit game.txt", "Was my game rigged?"},
           {"drought-lab sequence -r tgm2 --count 500 | drought-lab audit -",
            "Try it on a known dealer"}},
          run_audit};
}

}  // namespace drought::lab
