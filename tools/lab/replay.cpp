#include <fmt/format.h>

#include "game/match/game.hpp"
#include "randomizers/io/files.hpp"
#include "tools/lab/commands.hpp"

namespace drought::lab {
namespace {

const char* whose(const api::ReplayResult& result) {
  if (result.by_bot) return " by the bot";
  if (result.practice) return " as practice";
  return result.challenge ? " as a challenge" : "";
}

std::string replay_table(const api::ReplayResult& result, const Pen& pen) {
  std::string text =
      fmt::format("{}: {} {}{}, seed {}\n{} points, {} and {} in {}; ending: {}\n",
                  pen(Ink::green, "Verified"), result.rules, result.mode->name, whose(result),
                  result.seed_text, grouped(result.score), counted(result.lines, "line"),
                  counted(result.pieces, "piece"), clock_text(result.seconds), result.ending);
  const std::optional<double> rate = result.tetris_rate();
  text += fmt::format("Start level: {}. Tetris rate: {}. Lines burned: {}.\n", result.start_level,
                      rate ? percent(*rate, 0) : "none", grouped(result.burned_lines));
  if (result.mode->digs()) {
    text +=
        fmt::format("Rows dug: {} of {}. Pieces placed: {}. Holes: {}.\n", result.dug.rows,
                    result.mode->variant, grouped(result.dug.pieces), shortened(*result.holes, 40));
  }
  if (result.mode->is_versus()) {
    text += fmt::format("Rows sent: {}. The bot sent {}, under {}. Holes: {}.\n",
                        grouped(result.attacks[0]), grouped(result.attacks[1]),
                        shortened(result.opponent_randomizer, 40), shortened(*result.holes, 40));
  }
  if (const std::optional<std::string>& code = result.challenge_code)
    text += fmt::format("Challenge code: {}\n",
                        code->size() <= 1000 ? *code : "a long one, which the JSON has");
  Table table;
  table.heading({"Segment", "From piece", "Pieces", "Max drought", "Max I drought", "Repeats"});
  for (const api::ReplayResult::Segment& one : result.segments) {
    table.row({shortened(one.randomizer, 24), grouped(one.start + 1), grouped(one.pieces),
               grouped(one.max_drought), grouped(one.max_i_drought), percent(one.repeat_rate)});
  }
  return text + "\n" + table.text(pen) + drought_histograms(result.droughts, pen);
}

int run_replay(const cli::Arguments& arguments) {
  if (!arguments.has("FILE")) throw BadInput("name a replay: drought-lab replay FILE");
  const Output output(arguments);
  const std::string file = arguments.text("FILE");
  const api::ReplayResult result = api::run(
      api::ReplayRequest{read_file(file, large_file_limit), file, arguments.has("--trust")});
  return output.write({.json = [&] { return json_of(result); },
                       .table = [&](const Pen& pen) { return replay_table(result, pen); },
                       .plot = [&] { return plots::plot_of(result); }});
}

}  // namespace

cli::Command replay_command() {
  return {
      "replay",
      "Play a replay through, check that it ends as recorded, and count its pieces",
      with_output_options({{"FILE", "FILE", "The replay"}, trust_option},
                          "Draw the game's drought distributions"),
      {{"drought-lab replay game.replay", "Verify a game saved by drought --record game.replay"}},
      run_replay};
}

}  // namespace drought::lab
