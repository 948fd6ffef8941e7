#include "tools/lab/tables/audit.hpp"

#include <fmt/format.h>

#include "game/recordings/flags.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/symbols.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/plots/timeline_plot.hpp"

namespace drought::lab {
namespace {

/// Files alone are added to the catalogue. Naming any built-in narrows the field to the list.
std::vector<Randomizer> suspects_of(const cli::Arguments& arguments) {
  std::vector<Randomizer> named = find_randomizers(arguments.text("--randomizer", "all"));
  for (Randomizer& one : named) {
    require_alphabet(one, tetrominoes, "an audit is of tetrominoes");
    if (const std::string name = audit::distinct_name(one); name != one.name())
      one = Randomizer({.name = name}, one.recipe());
  }
  if (std::ranges::any_of(named, is_builtin)) return named;
  std::vector<Randomizer> all = find_randomizers("all");
  all.insert(all.end(), named.begin(), named.end());
  return all;
}

/// Why the user's own randomizers were not scored; empty if they were.
std::string left_out(const std::vector<Randomizer>& suspects, const audit::Lineup& lineup) {
  std::vector<std::string> sentences;
  for (const Randomizer& one : suspects) {
    if (std::ranges::count(lineup.unscored, one.name()) == 0) continue;
    const std::string& why = one.why_unsolved();
    sentences.push_back(fmt::format("{} was not tried, since {}.", one.name(),
                                    why.empty() ? "it has too many states" : why));
  }
  return joined(sentences, " ");
}

void share_among_threads(std::uint64_t units, const jobs::UnitWork& work) {
  jobs::StatusBar progress("audit", units, "parts");
  jobs::for_each_unit(units, 0, [&](std::uint64_t unit) {
    work(unit);
    progress.advance(1);
  });
}

int run_audit(const cli::Arguments& arguments) {
  if (!arguments.has("FILE"))
    throw BadInput("name a file of pieces, or - for standard input: drought-lab audit FILE");
  const std::string file = arguments.text("FILE");
  const recordings::Options options = recordings::reading_options(arguments);
  const std::vector<Randomizer> suspects = suspects_of(arguments);
  const Report report(arguments);

  audit::GameAudits audits(suspects, share_among_threads);
  AuditReport account{audits, file == "-" ? "Standard input" : shortened(file, 70)};
  TimelinePlot timeline;
  const auto begin = [&](const audit::GameInfo& info) {
    audits.begin_game(info);
    timeline.begin(info);
  };
  const auto add = [&, plotting = arguments.has("--plot")](std::span<const Symbol> pieces) {
    audits.add(pieces);
    if (plotting) timeline.add(pieces);
  };
  recordings::read(file, options,
                   {begin, add, [&](const std::string& note) { account.notes.push_back(note); }});
  audits.finish();
  const bool details = arguments.has("--details");
  if (details || !report.is_table()) audits.weigh_each_games_luck();
  account.unscored = audits.lineup().unscored;
  if (!account.unscored.empty()) account.notes.push_back(left_out(suspects, audits.lineup()));
  account.first_number = std::max<std::uint64_t>(options.game, 1);

  Report::Content content;
  content.results = LongList::place();
  content.long_list = {audits.games().size(), [&](std::size_t i) { return account.game_json(i); }};
  content.beside = {{"overall", account.overall_json()}};
  content.table = [&](const Pen& pen) { return account.summary(pen, details); };
  if (details)
    content.item_table = [&](std::size_t i, const Pen& pen) { return account.details(i, pen); };
  if (!report.is_table()) content.notes = account.notes;
  content.plot = [&] { return timeline.svg(account.name); };
  return report.write(content);
}

}  // namespace

cli::Command audit_command() {
  std::vector<cli::Option> options{
      {"FILE", "FILE|-",
       "Letters, CSV, JSON, a fumen, or a recording of NestrisChamps, TETR.IO or Drought"},
      {"-r,--randomizer", "A,B,...",
       "Files to try as well; naming a built-in tries only this list"},
      {"--details", "", "Show every game and every randomizer, and all the statistics"}};
  std::ranges::copy(recordings::reading_flags(), std::back_inserter(options));
  options.push_back(trust_option());
  return {"audit",
          "Was a real game rigged? Which randomizer dealt it, and how unlucky was it?",
          with_report_options(options, "Draw the timeline"),
          {{"drought-lab audit game.ngf", "Was my game rigged?"},
           {"drought-lab audit match.ttrm --game 3 --details", "All about one game of a match"},
           {"drought-lab sequence -r tgm2 --count 500 | drought-lab audit -",
            "Try it on a known dealer"}},
          run_audit};
}

}  // namespace drought::lab
