#pragma once

#include <array>
#include <optional>
#include <tuple>
#include <vector>

#include "randomizers/core/random_bits.hpp"
#include "randomizers/figures/estimate.hpp"
#include "tools/studies/lengths.hpp"

namespace drought::studies {

/// The sums of what happened to the bot during the I droughts of one range of lengths.
struct DroughtCost {
  std::uint64_t droughts = 0;
  std::uint64_t burned_lines = 0;
  /// The sum of the greatest heights that the stack reached.
  std::uint64_t peaks = 0;
  std::uint64_t top_outs = 0;

  DroughtCost& operator+=(const DroughtCost& other);
  bool operator==(const DroughtCost&) const = default;

  // These three need at least one drought.
  double mean_burned_lines() const { return static_cast<double>(burned_lines) / droughts; }
  double mean_peak() const { return static_cast<double>(peaks) / droughts; }
  Estimate top_out_rate() const;
};

/// The shortest drought of each range. The last range has no end.
inline constexpr std::array<std::uint64_t, 5> drought_ranges{0, 7, classic_drought, 20, 30};
using DroughtCosts = std::array<DroughtCost, drought_ranges.size()>;

/// The figures of one game.
struct BotGame {
  /// The last clear may take this past the study's limit.
  std::uint64_t lines = 0;
  std::uint64_t tetrises = 0;
  std::uint64_t score = 0;
  std::uint64_t pieces = 0;
  DroughtCosts droughts{};
  /// This is set if the game was a dig, and every row was cleared.
  bool dug_out = false;
};

/// The sums over any number of games. Their size does not grow with that number.
struct BotTotals {
  BotTotals() = default;
  BotTotals(const BotGame& game, std::uint64_t max_lines);

  BotTotals& operator+=(const BotTotals& other);
  bool operator==(const BotTotals&) const = default;

  // These figures need at least one game.
  Estimate mean_lines() const { return lengths.mean(); }
  double median_lines() const { return lengths.median(); }
  Estimate mean_score() const;
  /// Returns the share of all the lines that tetrises cleared.
  Estimate tetris_rate() const;
  Estimate survival_rate() const;

  std::uint64_t games = 0;
  /// The number of games that reached the limit on lines.
  std::uint64_t capped = 0;
  std::uint64_t pieces = 0;
  /// These are the games' lengths in lines.
  Lengths lengths;
  /// These are the pieces used by the digs that reached their goal.
  Lengths digs;
  struct Moments {
    Wide sum = 0;
    Wide squares = 0;

    void operator+=(const Moments& other) {
      sum += other.sum;
      squares += other.squares;
    }
    bool operator==(const Moments&) const = default;
  };
  Moments score;
  Moments lines;
  Moments tetris_lines;
  Wide lines_by_tetris_lines = 0;
  DroughtCosts droughts{};
};

}  // namespace drought::studies

template <>
struct drought::jobs::Parts<drought::studies::DroughtCost> {
  static auto of(studies::DroughtCost& cost) {
    return std::tie(cost.droughts, cost.burned_lines, cost.peaks, cost.top_outs);
  }
};

template <>
struct drought::jobs::Parts<drought::studies::BotTotals> {
  static auto of(studies::BotTotals& all) {
    return std::tie(all.games, all.capped, all.pieces, all.lengths, all.digs, all.score.sum,
                    all.score.squares, all.lines.sum, all.lines.squares, all.tetris_lines.sum,
                    all.tetris_lines.squares, all.lines_by_tetris_lines, all.droughts);
  }
};
