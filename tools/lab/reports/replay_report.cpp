#include "tools/lab/reports/replay_report.hpp"

#include <fmt/format.h>

#include "game/replay/challenge.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/plots/drought_plot.hpp"

namespace drought::lab {
namespace {

std::vector<NamedDroughts> by_randomizer(const Game& game) {
  std::vector<NamedDroughts> all;
  for (const Usage& usage : game.telemetry().usages())
    all.push_back({usage.source.name(), figures_of(usage.tally).pooled});
  return all;
}

const char* whose(const Setup& setup) {
  if (setup.bot) return " by the bot";
  if (setup.practice) return " as practice";
  return setup.rival ? " as a challenge" : "";
}

std::string code_line(const Game& game) {
  const std::optional<std::string> code = challenge_code(game);
  if (!code) return "";
  return "Challenge code: " + (code->size() <= 1000 ? *code : "a long one, which the JSON has") +
         "\n";
}

}  // namespace

Json replay_json(const Game& game) {
  const Outcome outcome = game.outcome();
  const std::optional<std::string> code = challenge_code(game);
  return {{"verified", true},
          {"rules", game.setup().rules->name},
          {"mode", game.setup().mode->name},
          {"seed", game.setup().seed_text()},
          {"score", outcome.score},
          {"lines", outcome.lines},
          {"pieces", outcome.pieces},
          {"ticks", outcome.ticks},
          {"ending", ending_names()[static_cast<int>(outcome.ending)]},
          {"practice", game.setup().practice},
          {"code", code ? Json(*code) : Json()},
          {"segments", LongList::place()}};
}

std::string replay_table(const Game& game, const Pen& pen) {
  const Setup& setup = game.setup();
  const Outcome outcome = game.outcome();
  const std::string summary =
      fmt::format("{}: {} {}{}, seed {}\n{} points, {} and {} in {}; ending: {}\n{}\n",
                  pen(Ink::green, "Verified"), setup.rules->name, setup.mode->name, whose(setup),
                  setup.seed_text(), grouped(outcome.score), counted(outcome.lines, "line"),
                  counted(outcome.pieces, "piece"), clock_text(game.seconds()),
                  ending_names()[static_cast<int>(outcome.ending)], code_line(game));
  Table table;
  table.heading({"Segment", "From piece", "Pieces", "Max drought", "Max I drought", "Repeats"});
  for (const PlayedSegment& played : played_segments(game.queue().history())) {
    const Tally tally = played.tally();
    table.row({shortened(played.segment.name(), 24), grouped(played.segment.start + 1),
               grouped(tally.pieces), grouped(tally.pooled().max),
               grouped(tally.droughts[i_piece].max), percent(tally.repeat_rate().value_or(0))});
  }
  return summary + table.text(pen) + drought_histograms(by_randomizer(game), pen);
}

std::string replay_plot(const Game& game) {
  return drought_plot(by_randomizer(game), "As played: " + counted(game.queue().taken(), "piece"));
}

}  // namespace drought::lab
