#include "game/replay/export.hpp"

#include "game/replay/export_json.hpp"

namespace drought {

Json segments_json(const Game& game) {
  Json results = Json::array();
  for (const PlayedSegment& played :
       played_segments(game.queue().history(), game.telemetry().cleared_at())) {
    const Segment& segment = played.segment;
    const auto seed = segment.randomizer ? std::optional(segment.seed) : std::nullopt;
    Json result = tally_json({segment.name(), "played", seed}, played.tally());
    result["skipped"] = played.skipped;
    result["sequence"] = tetrominoes.spell(played.pieces);
    results.push_back(std::move(result));
  }
  return results;
}

std::string telemetry_text(const Game& game) { return results_text(segments_json(game)); }

}  // namespace drought
