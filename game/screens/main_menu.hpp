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

  /// Changes the choices, and remembers the rules, mode and level for the next run.
  void change(const std::function<void(MenuChoices&)>& edit);
  /// Chooses the randomizer with this key, once the player's files have been read.
  void recall(std::string key) { recalled_ = std::move(key); }
  /// Starts a game with the present choices.
  void start(Players players = Players::person, bool count_down = true);
  void resume(const Store::Path& file);
  /// Returns the games that can be resumed, the latest first.
  std::vector<Store::Path> saved_games() { return saved_.offered(); }

  MenuPage page() override;
  bool advance(double seconds) override;
  bool busy() const override { return &screens_.stage() == this && saved_.summaries.busy(); }
  bool idle() const override { return true; }
  const char* why_no_switch() const override { return nullptr; }
  std::optional<Randomizer> chosen(std::size_t side) const override;
  void choose(const Randomizer& randomizer, std::size_t side) override;
  void reload(const Randomizer& old, const Randomizer& now) override;

  MenuChoices choices;

 private:
  std::optional<MenuItem> resume_item();
  void add_choice_items(MenuPage& page);
  void remember_randomizer();

  SavedGames saved_;
  std::size_t chosen_save_ = 0;
  std::string recalled_;
  /// A design can be remembered as the player's choice only once it has been saved as a file.
  bool randomizer_remembered_ = true;
  std::string last_code_;
};

}  // namespace drought
