#pragma once

#include <thread>

#include "game/session/session.hpp"
#include "tests/support.hpp"

namespace drought::test {

using Phase = Session::Phase;

/// A game with no window.
struct Player {
  explicit Player(const Path& folder, const Launch& launch = {zen("bag7", 4), true})
      : profile(folder), session(profile, launch) {}
  void press(Action action, int times = 1) {
    for (int i = 0; i < times; ++i) {
      session.act({action, true});
      session.act({action, false});
      ticks(action == Action::hard_drop ? 4 : 1);  // any quicker would be a bounce
    }
  }
  void ticks(int count) {
    for (int i = 0; i < count; ++i) session.advance(1.0 / 60);
  }
  void sit_out_countdown() {
    while (session.phase() == Phase::countdown) ticks(1);
  }
  /// Lets the work in the background finish, while no time passes.
  void settle() {
    do {
      std::this_thread::yield();
      session.advance(0);
      profile.advance(0);
    } while (session.errand().busy() || profile.saver().busy() || session.preparing() ||
             session.summaries().busy());
    profile.advance(0);
  }
  void resume(const Path& file) {
    session.resume_saved(file);
    settle();
  }
  /// Returns whether all is saved.
  bool close() {
    session.close();
    return profile.saver().flush();
  }
  std::string told() {
    settle();
    return profile.notices().shown().empty() ? "" : profile.notices().shown().back().text;
  }
  std::vector<Path> files(Store::Folder shelf) {
    settle();
    return profile.store().files(shelf);
  }
  Records records() {
    settle();
    return profile.store().records();
  }

  Profile profile;
  Session session;
};

}  // namespace drought::test
