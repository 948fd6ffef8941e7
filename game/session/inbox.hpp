#pragma once

#include <deque>

#include "game/session/session.hpp"
#include "game/work/jobs.hpp"

namespace drought {

/// Watches a replay, switches to a randomizer, or offers a recording's pieces or a challenge from
/// the menu. A game in progress is never lost: it takes the switch, or is left to be resumed.
/// `path` is where it came from, if it can be read from there again.
void take_in(const Opened& file, Session& session, Profile& profile, const Store::Path& path = {});

/// An errand that takes in a challenge, or tells the player what is wrong with its code.
void enter_code(const std::string& code, Session& session, Profile& profile);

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
