#include "tools/api/replay.hpp"

#include "game/replay/challenge.hpp"
#include "game/replay/export_json.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"

namespace drought::api {

std::optional<double> ReplayResult::tetris_rate() const {
  if (lines == 0) return std::nullopt;
  return static_cast<double>(lines - burned_lines) / static_cast<double>(lines);
}

ReplayResult run(const ReplayRequest& request, const Host& host) {
  const ProgressListener listener = host.listener();
  Playback playback = verified_playback(request.bytes, request.name, Trust{request.trusted});
  const Game& game = playback.game();
  const Setup& setup = game.setup();
  const Outcome outcome = game.outcome();
  ReplayResult result{.rules = std::string(setup.rules->name),
                      .mode = setup.mode,
                      .seed_text = setup.seed_text(),
                      .start_level = setup.level,
                      .by_bot = setup.bot,
                      .practice = setup.practice,
                      .challenge = setup.rival.has_value(),
                      .score = outcome.score,
                      .lines = outcome.lines,
                      .burned_lines = game.field().burned_lines(),
                      .pieces = outcome.pieces,
                      .pieces_dealt = game.queue().taken(),
                      .ticks = outcome.ticks,
                      .seconds = game.seconds(),
                      .ending = ending_names()[static_cast<int>(outcome.ending)],
                      .challenge_code = challenge_code(game),
                      .dug = outcome.dug};
  if (setup.holes) result.holes = setup.holes->randomizer.name();
  if (setup.opponent) result.opponent_randomizer = setup.opponent->randomizer.name();
  if (const Game* opponent = game.opponent())
    result.attacks = {game.garbage()->attacked(), opponent->garbage()->attacked()};
  for (const PlayedSegment& played : played_segments(game.queue().history())) {
    const Tally tally = played.tally();
    result.segments.push_back({played.segment.name(), played.segment.start, tally.pieces,
                               tally.pooled().max, tally.droughts[i_piece].max,
                               tally.repeat_rate().value_or(0)});
  }
  result.segment_details = segments_json(game.snapshot());
  for (const Usage& usage : game.telemetry().usages())
    result.droughts.push_back({usage.source.name(), figures_of(usage.tally).pooled});
  return result;
}

ResultsDocument json_of(const ReplayResult& result) {
  ResultsDocument document{.list = result.segment_details};
  document.results.push_back({{"verified", true},
                              {"rules", result.rules},
                              {"mode", result.mode->family()},
                              {"seed", result.seed_text},
                              {"score", result.score},
                              {"lines", result.lines},
                              {"pieces", result.pieces},
                              {"ticks", result.ticks},
                              {"ending", result.ending},
                              {"practice", result.practice},
                              {"code", or_null(result.challenge_code)},
                              {"tetris_rate", or_null(result.tetris_rate())},
                              {"burned_lines", result.burned_lines},
                              {"start_level", result.start_level}});
  Json& json = document.results.back();
  const Mode& mode = *result.mode;
  if (mode.variant != 0) json[mode.is_versus() ? "opponent" : "goal"] = mode.variant;
  if (result.holes) json["holes"] = *result.holes;
  if (mode.digs())
    json.update(Json{{"rows_dug", result.dug.rows}, {"pieces_used", result.dug.pieces}});
  if (mode.is_versus())
    json.update(Json{{"opponent_randomizer", result.opponent_randomizer},
                     {"attack", result.attacks[0]},
                     {"opponent_attack", result.attacks[1]}});
  json["segments"] = LongList::place();
  return document;
}

}  // namespace drought::api
