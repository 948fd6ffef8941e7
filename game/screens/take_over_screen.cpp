#include <fmt/format.h>

#include "game/profile/stored_replays.hpp"
#include "game/replay/challenge.hpp"
#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/picker_screen.hpp"
#include "game/screens/replay_screen.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

class TakeOverScreen final : public Screen {
 public:
  TakeOverScreen(Screens& screens, ReplayPlayer& player) : Screen(screens), player_(player) {}

  MenuPage page() override {
    MenuPage page{"Take over",
                  fmt::format("From piece {}, as practice", grouped(placed() + 1)),
                  {{"play", "Play from here", "", "", [this] { take_over(); }}, pieces_item()}};
    if (can_be_a_challenge(player_.replay().setup)) {
      page.items.push_back(share_item(screens_.profile.host(), [this] {
        play_to_the_end("Making the code", [this](Playback& whole) {
          share_challenge(screens_.profile, whole.game());
        });
      }));
    }
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  /// Returns how many pieces will have been placed. A game that has ended gives its last one back.
  std::int64_t placed() {
    const Playfield& field = player_.game().field();
    const bool ended = field.ending != Ending::none && field.ending != Ending::quit;
    return std::max<std::int64_t>(0, field.locked - (ended ? 1 : 0));
  }

  MenuItem pieces_item() {
    const auto pick = [this] {
      pick_randomizer(
          screens_, instead_, [this](const Randomizer& randomizer) { instead_ = randomizer; },
          MenuItem{"same", "The same pieces", "", "The pieces that came in the replay",
                   [this] { instead_.reset(); }});
    };
    return {"pieces", "Pieces", instead_ ? instead_->info().title : "The same",
            instead_ ? "It deals after the pieces that you can see"
                     : "Pick another randomizer, and see whether you would have survived",
            pick};
  }

  /// Only the end of a replay shows all the pieces and switches that are to come.
  void play_to_the_end(const char* title, const std::function<void(Playback&)>& then) {
    screens_.task.start(
        title, [then, whole = std::make_shared<Playback>(player_.replay())]() -> ModalTask::Then {
          play_through(*whole);
          return [then, whole] { then(*whole); };
        });
  }

  void take_over() {
    play_to_the_end("Taking over", [this, from = placed()](Playback& whole) {
      Seat seat(whole);
      seat.take_back(from, screens_.profile.settings().handling);
      screens_.home();
      auto& playing = screens_.push<GameScreen>(std::move(seat), nullptr);
      playing.play();
      if (instead_) playing.choose(*instead_, 0);
    });
  }

  ReplayPlayer& player_;
  std::optional<Randomizer> instead_;
};

}  // namespace

void open_take_over(Screens& screens, ReplayPlayer& player) {
  screens.push<TakeOverScreen>(player);
}

}  // namespace drought
