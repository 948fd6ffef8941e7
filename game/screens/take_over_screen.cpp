#include "game/profile/stored_replays.hpp"
#include "game/replay/challenge.hpp"
#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/picker_screen.hpp"
#include "game/screens/replay_screen.hpp"
#include "game/screens/review_screen.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Only the end of a replay shows all the pieces and switches that are to come.
void play_to_the_end(Screens& screens, const Replay& replay, const std::string& title,
                     const std::function<void(Playback&)>& then) {
  screens.task.start(title,
                     [then, whole = std::make_shared<Playback>(replay)]() -> ModalTask::Then {
                       play_through(*whole);
                       return [then, whole] { then(*whole); };
                     });
}

class TakeOverScreen final : public Screen {
 public:
  TakeOverScreen(Screens& screens, ReplayPlayer& player) : Screen(screens), player_(player) {}

  MenuPage page() override {
    MenuPage page{
        tr_in("page title", "Take over"),
        tr("From piece {number}, as practice", placed() + 1),
        {{"play", tr("Play from here"), "", "",
          [this] { take_over(screens_, player_.replay(), placed(), Stack::cleared, instead_); }},
         pieces_item(),
         review_item([this] { review_replay(screens_, player_.replay()); })}};
    if (can_be_a_challenge(player_.replay().setup)) {
      page.items.push_back(share_item(screens_.profile.host(), [this] {
        play_to_the_end(screens_, player_.replay(), tr("Making the code"), [this](Playback& whole) {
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
          MenuItem{"same", tr("The same pieces"), "", tr("The pieces that came in the replay"),
                   [this] { instead_.reset(); }});
    };
    return {"pieces", tr("Pieces"),
            instead_ ? tr_asset(instead_->info().title) : tr_in("pieces", "The same"),
            instead_ ? tr("It deals after the pieces that you can see")
                     : tr("Pick another randomizer, and see whether you would have survived"),
            pick};
  }

  ReplayPlayer& player_;
  std::optional<Randomizer> instead_;
};

}  // namespace

void take_over(Screens& screens, const Replay& replay, std::int64_t placed, Stack stack,
               const std::optional<Randomizer>& instead) {
  play_to_the_end(screens, replay, tr("Taking over"), [=, &screens](Playback& whole) {
    Seat seat(whole);
    seat.take_back(placed, screens.profile.settings().handling);
    if (stack == Stack::cleared) screens.home();
    auto& playing = screens.push<GameScreen>(std::move(seat), nullptr);
    playing.play();
    if (instead) playing.choose(*instead, 0);
  });
}

void open_take_over(Screens& screens, ReplayPlayer& player) {
  screens.push<TakeOverScreen>(player);
}

}  // namespace drought
