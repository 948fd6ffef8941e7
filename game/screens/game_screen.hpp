#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "game/profile/pace.hpp"
#include "game/screens/parts/live_switch.hpp"
#include "game/screens/play_screen.hpp"

namespace drought {

/// Pushes a GameScreen and starts its match, as soon as its randomizers are ready to deal.
void start_match(Screens& screens, const MatchTerms& terms, bool count_down = true);

/// An ordinary match of one or two wells, which is saved as it goes, and can be switched, undone
/// and restarted. Leaving it saves a person's unfinished game, to be resumed.
class GameScreen final : public PlayScreen {
 public:
  GameScreen(Screens& screens, MatchTerms own_terms);
  /// Goes on with a game that was saved, or that has been taken over from a replay.
  GameScreen(Screens& screens, Seat seat, std::shared_ptr<SaveSlot> slot);

  /// Shows the pause menu, or else the results of a game that is already over.
  void open_paused();
  /// Ends the match and shows its results. If it has not begun, this just goes back.
  void end();
  /// Starts another match, which begins as this one began.
  void restart();
  /// Starts this game's pieces again, as practice.
  void repeat();
  /// Takes back a piece, and returns true if it has. In a game that counts, the first call only
  /// warns, unless the player has already confirmed.
  bool undo(bool confirmed = false);
  /// Returns true if an undo would turn this game into practice.
  bool undo_forfeits() const;
  /// Returns how the game stands among the records, once they have been saved.
  const std::optional<Standing>& standing() const { return *entries_.front().standing; }
  /// Puts the finished game into the history, if it belongs there.
  void note_review(const review::Review& review);

  bool advance(double seconds) override;
  bool busy() const override;
  void uncover() override;
  void leave() override;
  void press(const Stroke& stroke) override;

  MatchView view() override;
  bool idle() const override { return match().phase() == Match::Phase::over; }
  Message why_no_switch() const override;
  std::optional<Randomizer> chosen(std::size_t slot) const override;
  void choose(const Randomizer& randomizer, std::size_t slot) override;
  void reload(const Randomizer& old, const Randomizer& now) override;
  void suspend() override;
  void close() override;
  std::vector<Hint> hints(bool for_fingers) override;
  std::vector<TouchButton> buttons() override;
  bool click(SDL_FPoint at, const Layout& layout) override;

  /// These are the terms on which the match began. Switches and undos do not change them.
  MatchTerms terms;

 private:
  /// A Slot switches the pieces of one well, or the holes of every well.
  struct Slot {
    std::size_t number = 0;
    /// With holes in two seats, each game has a switch of its own.
    std::size_t side = 0;
    LiveSwitch live_switch;

    Slot(Profile& profile, std::size_t own_number, std::size_t own_side)
        : number(own_number), side(own_side), live_switch(profile, number == holes_slot) {}
  };

  void lay_out_slots();
  void open_pause() override;
  bool resumable() const;
  void store_all();
  void replace_with(const MatchTerms& next);
  void press_restart();
  void repeat_held_shortcut(double seconds);
  std::string status_text();

  std::deque<Slot> slots_;
  /// There is an entry for each seat.
  std::vector<GameArchive::Entry> entries_;
  Pace pace_;
  Handling handling_ = screens_.profile.settings().handling;
  /// This shortcut acts, or acts again, if it stays down for `held_acts_in_` more seconds.
  std::optional<Shortcut> held_;
  double held_acts_in_ = 0;
  double undo_confirmed_for_ = 0;
};

}  // namespace drought
