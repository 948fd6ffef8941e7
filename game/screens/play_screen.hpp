#pragma once

#include <array>
#include <functional>
#include <vector>

#include "game/screens/parts/feedback.hpp"
#include "game/screens/screens.hpp"

namespace drought {

/// A screen on which a match is played. The match runs only while the screen is on top.
class PlayScreen : public Stage {
 public:
  Match& match() { return match_; }
  const Match& match() const { return match_; }
  /// Starts or resumes the match. It counts down only if the player's settings allow that too.
  void play(bool count_down = true);

  bool has_menu() const override { return false; }
  MenuPage page() override { return {}; }
  bool advance(double seconds) override;
  void cover() override { match_.pause(); }
  void uncover() override { play(); }
  void press(const Stroke& stroke) override;

  std::vector<Game*> games() override;
  MatchView view() override;
  std::optional<double> seconds_to_next_tick() override;
  bool person_is_playing() const override { return match_.running() && match_.has_person(); }
  void pause() override;
  std::vector<Hint> hints(bool for_fingers) override;
  std::vector<TouchButton> buttons() override;
  GestureToInput* steering() override { return &steering_; }

 protected:
  PlayScreen(Screens& screens, Match match);
  /// Pushes the screen that stands over the match while it is paused.
  virtual void open_pause() = 0;
  /// Puts another match in the place of this one, which is not stored.
  void replace_match(Match match);
  void clear_effects();

 private:
  Match match_;
  std::array<Feedback, Match::most_seats> feedback_;
  GestureToInput steering_{match_, screens_.profile.settings()};
};

/// The menu of a paused match. Closing it resumes the match.
class PauseScreen : public PageScreen {
 public:
  PauseScreen(Screens& screens, Builder build, std::function<void()> undo = {})
      : PageScreen(screens, std::move(build)), undo_(std::move(undo)) {}

  void press(const Stroke& stroke) override {
    if (stroke.presses(Shortcut::pause)) screens_.pop();
    if (stroke.presses(Shortcut::undo) && undo_) undo_();
  }

 private:
  std::function<void()> undo_;
};

}  // namespace drought
