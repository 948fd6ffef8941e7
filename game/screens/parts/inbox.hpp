#pragma once

#include <deque>

#include "game/session/session.hpp"
#include "game/work/jobs.hpp"

namespace drought {

/// Watches a replay, switches to a randomizer, or offers a recording or a challenge from
/// the menu. A game in progress is never lost: it takes the switch, or is left to be resumed.
/// `path` is where it came from, if it can be read from there again.
void take_in(const Opened& file, Session& session, Profile& profile, const Store::Path& path = {});

/// An errand that takes in a challenge's code or a recording, or tells the player what is wrong.
void enter_text(const std::string& text, Session& session, Profile& profile);
/// An errand, for when the player has said how a recording is laid out.
void read_again(const Recorded& file, const recordings::Options& options, Session& session,
                Profile& profile);

/// Files that the player has dropped or picked. Each is opened in turn, as its content says.
class Inbox {
 public:
  Inbox(Session& session, Profile& profile) : session_(session), profile_(profile) {}

  void add(Store::Path file) { waiting_.push_back(std::move(file)); }
  /// Call it every frame.
  void advance();

 private:
  Session& session_;
  Profile& profile_;
  std::deque<Store::Path> waiting_;
};

}  // namespace drought
