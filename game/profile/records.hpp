#pragma once

#include <string>
#include <vector>

#include "game/match/game.hpp"
#include "randomizers/io/document.hpp"

namespace drought {

/// The best result for one rule set, mode and randomizer.
struct Best {
  /// Stands for the randomizer in a game that had a switch.
  static constexpr std::string_view switched = "(switched)";

  std::string rules_name;
  std::string mode_name;
  std::string randomizer;
  std::int64_t score = 0;
  std::int64_t lines = 0;
  std::int64_t ticks = 0;
  std::string date;

  /// These two return null for what only a later version has. Such a record is kept, but not shown.
  const RuleSet* rules() const { return find_named(rule_sets(), rules_name); }
  const Mode* mode() const { return find_named(modes, mode_name); }
  /// Returns the time of a sprint, or else the score. Neither rules() nor mode() may be null.
  std::string result_text() const;
};

/// All that one randomizer has ever dealt this player.
struct Lifetime {
  std::string randomizer;
  std::int64_t pieces = 0;
  std::int64_t neighbours = 0;
  std::int64_t repeats = 0;
  std::int64_t max_drought = 0;
  std::int64_t max_i_drought = 0;
  /// This many I droughts have reached 13.
  std::int64_t i_droughts = 0;
};

/// What a game has done to the records.
struct Standing {
  /// This is the best that the game was up against, if there was one.
  std::optional<Best> before;
  bool best = false;
};

/// Returns the name under which the records keep a randomizer.
std::string record_name(const Randomizer& randomizer);
/// Returns what the player is shown for a name from record_name().
std::string record_title(const std::string& name);

struct Records {
  std::vector<Best> bests;
  std::vector<Lifetime> lifetimes;

  /// Returns null if there is no best for these rules and this mode under a randomizer of that
  /// name.
  Best* find(const Setup& setup, const std::string& randomizer);
  /// Takes in a game that is over, if it is of a sort that counts.
  Standing add(const Snapshot& game, const std::string& date);
};

Records read_records(const Field& root);
std::string records_text(const Records& records);

}  // namespace drought
