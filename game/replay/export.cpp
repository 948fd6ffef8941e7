#include "game/replay/export.hpp"

#include "game/replay/export_json.hpp"

namespace drought {

LongList segments_json(const Snapshot& game) {
  std::vector<PlayedSegment> segments = played_segments(game.dealt(), game.cleared_at());
  const std::size_t size = segments.size();
  return {size, [all = std::move(segments)](std::size_t i) {
            const PlayedSegment& played = all[i];
            const Segment& segment = played.segment;
            const auto seed = segment.randomizer ? std::optional(segment.seed) : std::nullopt;
            Json result = tally_json({segment.name(), "played", seed}, played.tally());
            result["skipped"] = played.skipped;
            result["sequence"] = tetrominoes.spell(played.pieces);
            return result;
          }};
}

Writing telemetry_of(Snapshot game) {
  return [game = std::move(game)](FileWriter& file) {
    write_results(file, LongList::place(), segments_json(game));
  };
}

}  // namespace drought
