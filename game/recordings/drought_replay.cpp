#include "game/recordings/formats.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/replay_file.hpp"

namespace drought::recordings {
namespace {

bool is_replay(std::string_view head) { return looks_like_replay(TextDecoder().decode(head)); }

void read_replay(Source& source, const Options& options, const Sink& sink) {
  Playback playback =
      verified_playback(SourceText(source).rest(), source.name(), Trust{options.trusted});
  const std::vector<PlayedSegment> segments = played_segments(playback.game().queue().history());
  for (const PlayedSegment& played : segments) {
    sink.game({.claimed = played.segment.name(), .order = audit::Order::dealt, .segment = true});
    sink.pieces(played.pieces);
  }
}

}  // namespace

const Format drought_replay{is_replay, read_replay};

}  // namespace drought::recordings
