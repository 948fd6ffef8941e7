#pragma once

#include <optional>
#include <string>
#include <vector>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/figures/estimate.hpp"
#include "tools/race/board/board.hpp"

namespace drought::race {

/// Whose way of playing a board is followed: a family's, or the Habr article's program's.
enum class Rulebook : std::uint8_t { table, habr };

inline constexpr int max_players = 8;
/// A game that passes either limit stops the whole job: in practice it may never end.
inline constexpr std::uint64_t max_rounds = 1'000'000;
inline constexpr std::uint64_t max_rolls = 20'000'000;

struct Race {
  Board board;
  Rulebook rules = Rulebook::table;
  int players = 2;
  /// What each player draws faces from; empty for fair dice.
  std::optional<Randomizer> deck;

  /// Whether what one player can do depends on the others. Even one player can be held.
  bool players_meet() const {
    return board.count(Effect::hold) > 0 || (players > 1 && board.occupied != Occupied::share);
  }
  /// Whether the dice are a script with no table. Trying it on every branch would take a long time.
  bool has_slow_dice() const { return deck && deck->deals_slowly(); }
  /// A square holds one player at a time.
  bool has_holds_for_all() const { return board.count(Effect::hold) >= players; }
  std::string rules_name() const { return rules == Rulebook::table ? "table" : "habr"; }
  /// "die", "2d6", "deck", "2 from deck"
  std::string dice_name() const;
};

const Randomizer& plain_die();
/// "die" and the like of "2d6" replace the board's dice. "deck", or a randomizer file over the
/// faces, deals a face for each of them.
void choose_dice(Race& race, const std::string& choice);

/// The two figures of a Summary by which a change to a board is judged.
struct Gist {
  std::optional<Estimate> mean_rounds;
  Estimate draw_rate;
};

/// A game's length is the round in which someone wins. Draws have none, and are left out of the
/// lengths; if every game is one, those are empty.
struct Summary {
  /// 0 if the figures are exact.
  std::uint64_t games = 0;
  std::optional<Estimate> mean_rounds;
  std::uint64_t min_rounds = 0;
  /// Empty if unbounded.
  std::optional<std::uint64_t> max_rounds;
  /// Element n is the share of games that last n rounds.
  std::vector<double> rounds;
  std::vector<Estimate> win_rate;
  Estimate draw_rate;
  Estimate any_trap_rate;
  /// Empty if out of the solver's reach.
  std::optional<Estimate> unequal_traps_rate;
  /// Of those games that someone wins, the share that none of the most trapped players won. Empty
  /// if there are none.
  std::optional<Estimate> more_traps_loses_rate;
  Estimate instant_win_rate;
  /// How often each square is come to in a game, by all the players, and by any means but starting
  /// there. A simulation leaves it to sample_landings().
  std::vector<double> landings;

  Gist gist() const { return {mean_rounds, draw_rate}; }
  /// The fewest rounds within which this share of games end.
  std::uint64_t rounds_quantile(double share) const;
};

}  // namespace drought::race
