#pragma once

#include "game/bot/classic_reach.hpp"
#include "game/bot/search.hpp"
#include "game/bot/value_network.hpp"
#include "game/rules/scoring.hpp"

// A valuation gives each line of play a value in points, at a level whose multiplier is 1. Every
// cleared line is charged at par, since a game has only so many, and a top-out costs the stake.
namespace drought::bot {

/// The boards of a valuation have room for pieces that lock above the visible rows.
inline constexpr int valued_height = 30;

/// What lines are worth under one rule set.
struct Tariff {
  std::array<int, 5> points;
  /// A tetris that follows a tetris scores this instead.
  int back_to_back;
  /// A good player scores about this much for each line.
  int par;
};
inline constexpr Tariff classic_tariff{classic_points, classic_points[4], 200};
inline constexpr Tariff modern_tariff{modern_points, modern_points[4] * 3 / 2, 250};

/// The network looks about this many lines ahead: each line counts 1/24 less than the one before.
inline constexpr int horizon_lines = 24;

/// What a valuation needs to know of the game.
struct Terms {
  /// This is empty under modern rules.
  std::optional<Timing> timing;
  /// A top-out costs this many points, or par for the lines of the horizon if that is more.
  double stake = 0;
  /// The game ends, or becomes too fast to play, after this many more lines.
  std::int64_t lines_left = INT32_MAX;

  const Tariff& tariff() const { return timing ? classic_tariff : modern_tariff; }
};

/// A Line is a line of play, and the position that it has led to.
struct Line {
  Board board{Well::width, valued_height};
  std::optional<Piece> held;
  bool back_to_back = false;
  int lines = 0;
  /// These are the points that its moves have made above par.
  float gain = 0;
  /// Whatever follows counts for this much.
  float discount = 1;
};

/// A Step is one more move from a line, and what is expected of the line with that move.
struct Step {
  /// The shape is null if the piece has nowhere to go.
  Choice choice;
  /// The line's gains are part of the surplus.
  Prospect prospect;
  float value = 0;
};

class Valuation {
 public:
  using Context = ValueNetwork::Context;

  explicit Valuation(const Terms& terms)
      : Valuation(terms, terms.timing ? ValueNetwork::classic() : ValueNetwork::modern()) {}
  Valuation(const Terms& terms, const ValueNetwork& network);

  /// `next` has the odds of the piece that follows the moves that are to be rated.
  Conditions conditions(const Chances& next) const;
  Context context(const Chances& next) const { return network_.context(conditions(next)); }

  /// Returns every move that can be made with a piece that has yet to appear, or with the held one.
  std::vector<Choice> choices(const Line& line, Piece piece);
  /// Returns a step for each choice, in the same order.
  std::vector<Step> rate(const Line& line, Piece piece, std::span<const Choice> choices,
                         const Context& context);
  /// Returns the first of the best steps with a piece that has yet to appear.
  Step best(const Line& line, Piece piece, const Context& context);
  Step topped_out(const Line& line) const { return step_of(line, {}, {0, {0, 1}}); }
  Line after(Line line, Piece piece, const Choice& choice) const;

 private:
  void find_places(const Board& board, Piece piece);
  /// Rates `places_`, and fills `outcomes_`.
  void rate_places(const Line& line, Piece piece, bool swap, const Context& context);
  float gain_of(const Line& line, int lines) const;
  Step step_of(const Line& line, const Choice& choice, const ValueNetwork::Outcome& outcome) const;

  Terms terms_;
  const ValueNetwork& network_;
  float least_stake_;
  float further_stake_;
  std::vector<Placement> places_;
  std::vector<ValueNetwork::Outcome> outcomes_;
};

}  // namespace drought::bot
