#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "game/match/game.hpp"
#include "randomizers/io/document.hpp"

namespace drought {

/// The best result for one rule set, mode and randomizer, and under classic rules one level. In a
/// mode with garbage, it is also for one set of terms for that.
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
  /// This is the starting level, if the rules keep records by level. Format 1 did not store it.
  std::optional<int> level;
  /// These name the randomizers of the holes and of the bot in versus, if the mode has them.
  std::string holes;
  std::string opponent;
  int messiness = 0;
  /// A dig used this many pieces.
  int pieces = 0;

  /// Returns a best of no points, for a game that keeps to this setup.
  static Best kind_of(const Setup& setup);
  /// Two bests compete only if this is the same for both.
  auto kind() const {
    return std::tie(rules_name, mode_name, randomizer, level, holes, opponent, messiness);
  }

  /// These two return null for what only a later version has. Such a record is kept, but not shown.
  const RuleSet* rules() const { return find_named(rule_sets(), rules_name); }
  const Mode* mode() const { return find_named(modes, mode_name); }
  /// Returns the time or the score, by the mode. Neither rules() nor mode() may be null.
  std::string result_text() const;
};

/// All that one randomizer has ever dealt this player on one device.
struct Lifetime {
  std::string randomizer;
  std::int64_t pieces = 0;
  std::int64_t neighbours = 0;
  std::int64_t repeats = 0;
  std::int64_t max_drought = 0;
  std::int64_t max_i_drought = 0;
  /// This many I droughts have reached 13.
  std::int64_t i_droughts = 0;
  /// This is the device that counted them. It is empty for a game that has yet to be merged.
  std::string device;

  void add(const Lifetime& more);
};

/// What a game has done to the records.
struct Standing {
  /// This is the best that the game was up against, if there was one.
  std::optional<Best> before;
  bool best = false;
  bool script_failed = false;
};

/// Returns the name under which the records keep a randomizer.
std::string record_name(const Randomizer& randomizer);
/// Returns what the player is shown for a name from record_name().
std::string record_title(const std::string& name);

/// Two sets of records can be merged any number of times, either way round, and no piece is counted
/// twice. For that, each device has rows of its own in `lifetimes`, which only it makes longer.
struct Records {
  std::vector<Best> bests;
  std::vector<Lifetime> lifetimes;
  /// This names the device, or rather the folder, that keeps these records.
  std::string device;
  /// These name the latest games that have been counted, so that none can be counted again.
  std::vector<std::string> counted;

  /// Returns the records of one game that is over, and is of a sort that counts.
  static Records of_game(const Snapshot& game, std::string name, const std::string& date);

  /// Returns the best that is of the same kind as this one, or null.
  const Best* find(const Best& kind) const;
  /// Returns how a game that is over stands against these records.
  Standing standing_of(const Snapshot& game) const;
  void merge(const Records& other);
  /// Returns each randomizer's lifetime, over all devices.
  std::vector<Lifetime> totals() const;
};

Records read_records(const Field& root);
std::string records_text(const Records& records);

}  // namespace drought
