#include "game/recordings/formats.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "randomizers/audit/model_set.hpp"

namespace drought::recordings {
namespace {

bool is_replay(const Source& source) { return looks_like_replay(source.text_head()); }

void read_replay(Source& source, const Options& options, const Sink& sink) {
  std::string bytes;
  for (std::string more = source.next_bytes(); !more.empty(); more = source.next_bytes())
    bytes += more;
  Playback playback = verified_playback(bytes, source.name(), Trust{options.trusted});
  const std::vector<PlayedSegment> segments = played_segments(playback.game().queue().history());
  for (const PlayedSegment& played : segments) {
    const std::optional<Randomizer>& dealer = played.segment.randomizer;
    sink.game({.claimed = dealer ? audit::distinct_name(*dealer) : "",
               .order = audit::Order::dealt,
               .segment = true,
               .claim_is_certain = dealer.has_value()});
    sink.pieces(played.pieces);
  }
}

}  // namespace

const Format drought_replay{is_replay, read_replay};

}  // namespace drought::recordings
