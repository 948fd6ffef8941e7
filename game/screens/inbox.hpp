#pragma once

#include <deque>
#include <string>

#include "game/screens/screens.hpp"
#include "game/work/jobs.hpp"

// What the player hands in from outside: dropped files and pasted text. A game in progress is never
// lost to them. It takes a randomizer as a switch, and is otherwise saved to be resumed.

namespace drought {

/// Opens the screen that suits what a file holds. `path` is where the file can be read again.
void show_opened(Screens& screens, const Opened& file, const Store::Path& path = {});

/// Does the job as a modal task, and then shows what it has found.
void open_in_background(Screens& screens, const work::Open& job);

/// Opens a challenge's code, a well or a recording, or tells the player what is wrong with the
/// text.
void open_text(Screens& screens, const std::string& text);

/// Opens the files that the player has dropped or picked, one after another.
class Inbox {
 public:
  explicit Inbox(Screens& screens) : screens_(screens) {}

  /// A page sets `edited` for a later save of a script that was dropped before. That only updates
  /// the script where it is in use.
  void add(Store::Path file, bool edited = false) {
    waiting_.emplace_back(std::move(file), edited);
  }
  /// Call this every frame.
  void advance();

 private:
  Screens& screens_;
  std::deque<std::pair<Store::Path, bool>> waiting_;
};

}  // namespace drought
