
#include "game/replay/export_json.hpp"
#include "game/replay/playback.hpp"
#include "randomizers/io/bad_input.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/reports/replay_report.hpp"

namespace drought::lab {
namespace {

int run_replay(const cli::Arguments& arguments) {
  if (!arguments.has("FILE")) throw BadInput("name a replay: drought-lab replay FILE");
  const Report report(arguments);
  Playback playback = verified_playback(arguments.text("FILE"), Trust{arguments.has("--trust")});
  const Game& game = playback.game();
  Report::Content content;
  content.results.push_back(replay_json(game));
  content.long_list = segments_json(game.snapshot());
  content.table = [&](const Pen& pen) { return replay_table(game, pen); };
  content.plot = [&] { return replay_plot(game); };
  return report.write(content);
}

}  // namespace

cli::Command replay_command() {
  return {
      "replay",
      "Play a replay through, check that it ends as recorded, and count its pieces",
      with_report_options({{"FILE", "FILE", "The replay"}, trust_option()},
                          "Draw the game's drought distributions"),
      {{"drought-lab replay game.replay", "Verify a game saved by drought --record game.replay"}},
      run_replay};
}

}  // namespace drought::lab
