#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/bot/board.hpp"
#include "game/bot/board_features.hpp"
#include "game/bot/human_limits.hpp"

// A small neural network says what a board is worth. It has learnt that from its own games, in
// drought-tune. It uses only + - * / in a fixed order, so every processor gives the same values.
namespace drought::bot {

/// Element p is the chance of piece p.
using Chances = std::array<double, piece_kinds>;
inline constexpr Chances even_chances{1. / 7, 1. / 7, 1. / 7, 1. / 7, 1. / 7, 1. / 7, 1. / 7};

/// What is expected of a board over the next lines, which count for less the later they are.
struct Prospect {
  /// These are the points above par, at a level whose multiplier is 1.
  float surplus = 0;
  /// This is the chance of topping out.
  float risk = 0;
};

/// What a board's worth depends on, apart from the board.
struct Conditions {
  /// These inputs are a constant, the odds, the speed at seven marks, the reaction and the caution.
  static constexpr int input_count = 1 + piece_kinds + 7 + 2;
  using Inputs = std::array<float, input_count>;

  /// `timing` is empty under modern rules. `caution` is 1 or more, and rises with the points that a
  /// top-out would cost. `next` has the odds of the piece that is to be played on the board.
  Conditions(const std::optional<Timing>& timing, double caution, const Chances& next);

  Inputs inputs{};
  features::Ceilings ceilings{};
};

class ValueNetwork {
 public:
  /// The layers have this many units.
  static constexpr int first_layer = 32;
  static constexpr int second_layer = 16;
  /// The first output is the surplus in these units, and the second is the risk's log-odds.
  static constexpr float surplus_unit = 1000;

  // All the weights are in one array, in which each part begins at one of these places.
  static constexpr int of_features = 0;
  static constexpr int of_inputs = of_features + features::count * first_layer;
  static constexpr int of_first = of_inputs + Conditions::input_count * first_layer;
  static constexpr int second_biases = of_first + first_layer * second_layer;
  static constexpr int of_second = second_biases + second_layer;
  static constexpr int output_biases = of_second + 2 * second_layer;
  static constexpr int weight_count = output_biases + 2;

  /// A Context is some conditions, with their part of the first layer worked out.
  struct Context {
    std::array<float, first_layer> sums{};
    features::Ceilings ceilings{};
  };
  /// What a move leads to.
  struct Outcome {
    int lines = 0;
    Prospect prospect;
  };
  /// What modern rules add to a position.
  struct Extras {
    std::optional<Piece> held;
    bool back_to_back = false;

    /// Returns the rows of the two features after a move that clears so many lines.
    std::array<int, 2> rows_after(int lines) const {
      return {features::held_piece.row(held ? index_of(*held) : piece_kinds),
              features::back_to_back.row(lines == 4 || (lines == 0 && back_to_back) ? 1 : 0)};
    }
  };

  // These two are the networks in assets/networks/.
  static const ValueNetwork& classic();
  static const ValueNetwork& modern();
  /// Returns the weights as those files have them: whole numbers of 512ths, 32 to a line.
  std::string text() const;

  Context context(const Conditions& conditions) const;
  /// Plays each move on the board, and replaces the contents of `outcomes` with what they lead to.
  void rate(const Context& context, const Board& board, std::span<const Placement> moves,
            const std::optional<Extras>& extras, std::vector<Outcome>& outcomes) const;

  /// Returns the rows of the features of the board that a move leads to.
  static std::vector<int> rows_after(const Board& board, const Placement& move,
                                     const features::Ceilings& ceilings,
                                     const std::optional<Extras>& extras);

  /// Returns 1 / (1 + e^-x), nearly, with no call to a library whose last bit could differ.
  static float chance_of(float log_odds) {
    float power = 1 - std::clamp(log_odds, -20.F, 20.F) / 256;
    for (int i = 0; i < 8; ++i) power *= power;
    return 1 / (1 + power);
  }

  alignas(64) std::array<float, weight_count> weights{};
};

}  // namespace drought::bot
