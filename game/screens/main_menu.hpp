#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/profile/saved_games.hpp"
#include "game/screens/screens.hpp"

namespace drought {

/// The screen at the bottom of the stack. It owns the choices for the next game.
class MainMenu final : public Stage {
 public:
  MainMenu(Screens& screens, MenuChoices own_choices);

  /// Changes the choices, and remembers them for the next run.
  void change(const std::function<void(MenuChoices&)>& edit);
  /// Takes up what the menus remember, apart from what `given` has set. A randomizer follows once
  /// the player's files have been read.
  void recall();
  /// Starts a game with the present choices.
  void start(Players players = Players::person, bool count_down = true);
  enum class Resuming { paused, at_once };
  void resume(const Store::Path& file, Resuming how);
  /// Puts a game that has just been saved and left one press away.
  void offer(const std::shared_ptr<SaveSlot>& slot, Replay replay);
  /// Returns the item that resumes the latest saved game, if there is one.
  std::optional<MenuItem> resume_item();

  MenuPage page() override;
  bool advance(double seconds) override;
  bool busy() const override { return &screens_.stage() == this && saved.summaries.busy(); }
  bool idle() const override { return true; }
  Message why_no_switch() const override { return {}; }
  std::optional<Randomizer> chosen(std::size_t slot) const override;
  void choose(const Randomizer& randomizer, std::size_t slot) override;
  void reload(const Randomizer& old, const Randomizer& now) override;

  MenuChoices choices;
  /// These say which of the choices were given by flags.
  struct Given {
    bool rules = false;
    bool mode = false;
    bool level = false;
    bool randomizer = false;
    bool bot_style = false;
    bool pace = false;
    bool holes = false;
    bool messiness = false;
  };
  Given given;
  SavedGames saved;

 private:
  void remember_randomizer();

  /// These are the keys of each slot's randomizer, until the player's files have been read.
  std::array<std::string, slot_count> recalled_;
  /// A design can be remembered as the player's choice only once it has been saved as a file.
  bool randomizer_remembered_ = true;
  double since_started_ = 0;
};

}  // namespace drought
