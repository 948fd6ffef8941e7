#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "randomizers/io/document.hpp"

namespace drought {

/// A round of the blind test, as it is scored.
struct Guess {
  /// The player had this many randomizers to choose from.
  int among = 2;
  bool right = false;
  /// This tells the round apart from those of other windows and devices, and puts them in order.
  std::int64_t time = 0;

  bool operator==(const Guess&) const = default;
};

/// What the menus remember from one run to the next. A name that is empty, or that this version
/// does not know, stands for the default.
struct Choices {
  static constexpr std::size_t most_guesses = 1000;
  static constexpr std::size_t longest_name = 40;

  std::string rules;
  std::string mode;
  /// This is the level under the rules above.
  int level = 1;
  /// This is the randomizer's key in the Collection.
  std::string randomizer;
  /// These three are for two wells: the right one's randomizer, and the bot's style and pace.
  std::string right_randomizer;
  std::string bot_style;
  std::string bot_pace;
  /// These two are for garbage. The first is the key of the randomizer of the holes.
  std::string holes;
  int messiness = 0;
  bool overlay_shown = true;
  std::string overlay_page;
  bool tour_offered = false;
  std::vector<std::string> blind_set{"bag7", "uniform", "nes"};
  /// These are the latest rounds of the blind test, oldest first.
  std::vector<Guess> guesses;
  /// These are the names that the player has given to files, by each file's Store::inner_path().
  std::map<std::string, std::string> names;

  bool operator==(const Choices&) const = default;
  /// Takes what has changed from `before` to `after`, and keeps the rest.
  void merge(const Choices& before, const Choices& after);
};

Choices read_choices(const Field& root);
std::string choices_text(const Choices& choices);

}  // namespace drought
