#pragma once

#include "game/review/played_game.hpp"

// A review splits a game into the luck of its pieces and what its placements lost, as backgammon
// programs do. docs/review.md has the method.
namespace drought::review {

/// In fewer pieces than two bags, neither luck nor play has had time to show.
inline constexpr std::int64_t fewest_pieces = 2 * piece_kinds;

/// What to judge a game by. Whatever is left empty comes from the game.
struct Settings {
  std::optional<double> taps_per_second;
  std::optional<int> reaction_ms;
  /// Luck is judged by the odds of this randomizer, in place of those that dealt.
  std::optional<Randomizer> odds;
};

struct Mistake {
  /// This is the number of the placement, from 1.
  std::int64_t piece = 0;
  std::int64_t lost_points = 0;
  /// This is the position of the falling piece among the pieces dealt.
  std::size_t dealt_as = 0;
  Well well;
  Placed made;
  Placed better;
  Piece next = Piece::I;
};

/// The sums of the luck and of the losses, up to and including one placement.
struct Totals {
  float luck = 0;
  float lost = 0;
};

struct Review {
  static constexpr std::size_t most_mistakes = 10;

  /// This says why a game has not been split at all.
  enum class Refusal : std::uint8_t {
    none,
    ranked_by_time,
    technique,
    too_short,
    too_long,
    watched,
    misread
  };

  GameFigures figures;
  Refusal refusal = Refusal::none;
  /// Bad luck is negative. These two are empty if the odds of the pieces are unknown.
  std::optional<std::int64_t> luck_points;
  /// This share of games would have had luck as bad or worse, in the positions of this one.
  std::optional<double> luck_percentile;
  std::optional<std::int64_t> lost_points;
  /// The worst comes first.
  std::vector<Mistake> mistakes;
  /// There is an element for each placement.
  std::vector<Totals> course;

  /// These are the limits that the player was taken to have.
  bot::HumanLimits limits;
  /// These count the moves that were not judged, because they were misread or led up to a clear
  /// that the valuation does not know.
  std::int64_t misread = 0;
  std::int64_t set_up = 0;
  /// These count the pieces whose odds were unknown, and those that the odds said could not come.
  std::int64_t without_odds = 0;
  std::int64_t impossible = 0;

  std::optional<std::int64_t> adjusted_score() const {
    return luck_points ? std::optional(figures.result.score - *luck_points) : std::nullopt;
  }
};

/// This is slow, and reports its progress.
Review review_of(const PlayedGame& game, const Settings& settings = {});

}  // namespace drought::review
