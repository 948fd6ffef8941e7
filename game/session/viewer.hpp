#pragma once

#include <algorithm>

#include "game/replay/playback.hpp"

namespace drought {

/// A replay that is being watched, from its start.
class Viewer {
 public:
  explicit Viewer(Playback playback) : playback_(std::move(playback)) { rewind(); }

  Game& game() { return playback_.game(); }
  bool paused() const { return paused_; }
  bool finished() const { return playback_.finished(); }
  bool running() const { return !paused_ && !finished(); }
  /// From 0 to 1.
  double position() {
    return static_cast<double>(game().ticks()) / std::max<std::int64_t>(playback_.length(), 1);
  }

  Events tick() { return playback_.step(); }
  void rewind() { playback_.seek(0); }
  void seek(double seconds_ahead) {
    const auto ticks = static_cast<std::int64_t>(seconds_ahead / game().setup().rules->seconds(1));
    playback_.seek(std::clamp<std::int64_t>(game().ticks() + ticks, 0, playback_.length()));
  }
  /// At the end, it plays again.
  void toggle_pause() {
    paused_ = running();
    if (finished()) rewind();
  }

 private:
  Playback playback_;
  bool paused_ = false;
};

}  // namespace drought
