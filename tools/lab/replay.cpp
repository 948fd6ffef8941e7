#include <fmt/format.h>

#include "game/replay/export_json.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/io/bad_input.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/drought_plot.hpp"
#include "tools/lab/reports/figure_rows.hpp"

namespace drought::lab {
namespace {

std::vector<NamedFigures> by_randomizer(const Game& game) {
  std::vector<NamedFigures> all;
  for (const Usage& usage : game.telemetry().usages())
    all.push_back({usage.source.name(), figures_of(usage.tally)});
  return all;
}

std::string table_text(const Game& game, const Pen& pen) {
  const Setup& setup = game.setup();
  const Outcome outcome = game.outcome();
  const std::string summary =
      fmt::format("{}: {} {}{}, seed {}\n{} points, {} and {} in {}; ending: {}\n\n",
                  pen(Ink::green, "Verified"), setup.rules->name, setup.mode->name,
                  setup.bot ? " by the bot" : "", setup.seed, grouped(outcome.score),
                  counted(outcome.lines, "line"), counted(outcome.pieces, "piece"),
                  clock_text(game.seconds()), ending_names()[static_cast<int>(outcome.ending)]);
  Table table;
  table.heading({"Segment", "From piece", "Pieces", "Max drought", "Max I drought", "Repeats"});
  for (const PlayedSegment& played : played_segments(game.queue())) {
    const Tally tally = played.tally();
    table.row({shortened(played.segment.name(), 24), grouped(played.segment.start + 1),
               grouped(tally.pieces), grouped(tally.pooled().max),
               grouped(tally.droughts[i_piece].max), percent(tally.repeat_rate().value_or(0))});
  }
  return summary + table.text(pen) + drought_histograms(by_randomizer(game), pen);
}

int run(const cli::Arguments& arguments) {
  if (!arguments.has("FILE")) throw BadInput("name a replay: drought-lab replay FILE");
  const Report report(arguments);
  Playback playback = verified_playback(arguments.text("FILE"));
  const Game& game = playback.game();
  const Outcome outcome = game.outcome();
  Report::Content content;
  content.results.push_back({{"verified", true},
                             {"rules", game.setup().rules->name},
                             {"mode", game.setup().mode->name},
                             {"seed", std::to_string(game.setup().seed)},
                             {"score", outcome.score},
                             {"lines", outcome.lines},
                             {"pieces", outcome.pieces},
                             {"ticks", outcome.ticks},
                             {"ending", ending_names()[static_cast<int>(outcome.ending)]},
                             {"segments", segments_json(game)}});
  content.table = [&](const Pen& pen) { return table_text(game, pen); };
  content.plot = [&] {
    return drought_plot(by_randomizer(game), {}, "As played: " + counted(outcome.pieces, "piece"));
  };
  return report.write(content);
}

}  // namespace

cli::Command replay_command() {
  return {
      "replay",
      "Play a replay through, check that it ends as recorded, and count its pieces",
      with_report_options({{"FILE", "FILE", "The replay"}},
                          "Draw the game's drought distributions"),
      {{"drought-lab replay game.replay", "Verify a game saved by drought --record game.replay"}},
      run};
}

}  // namespace drought::lab
