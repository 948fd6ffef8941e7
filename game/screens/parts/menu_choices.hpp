#pragma once

#include "game/bot/pilot.hpp"
#include "game/profile/store.hpp"
#include "game/recordings/reader.hpp"

namespace drought {

/// What the command line asks for, as the player has since changed it.
struct Launch {
  Setup setup;
  /// Every game uses setup.seed, not only the first, and so is practice.
  bool keep_seed = false;
  /// In place of the setting.
  std::optional<int> previews;
  /// Where the last game is written; empty for nowhere.
  Store::Path telemetry;
  Store::Path record;
  Store::Path record_beside;
  /// For any file that is opened, dropped ones included.
  recordings::Options reading;

  /// Of the bot in the menus' games.
  bot::Options bot;
  /// What deals on the right, side by side. If empty, the 7-bag does, or uniform beside that.
  std::optional<Randomizer> beside;

  /// What stands over the first menu.
  enum class Opening { nothing, offer_of_tour, tour, blind_test };
  Opening opening = Opening::nothing;
  /// Whether to begin where the player left off.
  bool recall = false;

  /// With a mode for the bot, the game is the bot's.
  Setup next_game(const Settings& settings, const Mode* bot_mode = nullptr) const;
  /// Makes the next game one of this sort, under today's revision of its rules.
  void take_after(const Game& game);
};

}  // namespace drought
