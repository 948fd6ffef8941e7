#pragma once

#include "game/match/replay_player.hpp"
#include "game/screens/parts/feedback.hpp"
#include "game/screens/screens.hpp"

namespace drought {

/// Shows a replay, which must have been played or verified.
class ReplayScreen final : public Stage {
 public:
  ReplayScreen(Screens& screens, Replay replay) : Stage(screens), player(std::move(replay)) {}

  bool has_menu() const override { return false; }
  MenuPage page() override { return {}; }
  bool advance(double seconds) override;
  bool busy() const override { return player.seeking(); }
  void cover() override { player.pause(); }
  void press(const Stroke& stroke) override;

  std::vector<Game*> games() override;
  MatchView view() override;
  std::optional<double> seconds_to_next_tick() override;
  Message why_no_switch() const override {
    return marked("To switch the randomizer of a replay, take it over first");
  }
  void suspend() override { player.pause(); }
  std::vector<Hint> hints(bool for_fingers) override;
  std::vector<TouchButton> buttons() override;
  bool click(SDL_FPoint at, const Layout& layout) override;

  ReplayPlayer player;

 private:
  void press(MenuKey key);

  Feedback feedback_;
};

/// Says whether a game that is taken over stands on the screens that are open, or on the main menu.
enum class Stack : bool { cleared, kept };

/// Plays on from when so many pieces of a replay had been placed, as practice. If a randomizer is
/// given, it deals after the pieces that can be seen.
void take_over(Screens& screens, const Replay& replay, std::int64_t placed, Stack stack,
               const std::optional<Randomizer>& instead = {});

/// Offers to play on from where a replay stands.
void open_take_over(Screens& screens, ReplayPlayer& player);

}  // namespace drought
