#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "game/forecast/forecast.hpp"
#include "randomizers/language/language.hpp"

namespace drought {

/// The positions of the designer's sliders, for each kind.
struct Design {
  enum class Kind { bag, history, weighted, markov, wait, optimal, script };
  /// These are the kinds that a TOML file can have.
  static constexpr std::array kind_names{"bag", "history", "weighted", "markov", "wait", "optimal"};
  static constexpr std::array growth_names{"linear", "quadratic", "exponential"};
  using PerPiece = std::array<int, piece_kinds>;

  static constexpr std::size_t max_title = 32;
  static constexpr std::size_t max_params = 40;

  /// This is what the player calls the design, if anything.
  std::string title;
  Kind kind = Kind::bag;
  PerPiece copies{2, 1, 1, 1, 1, 1, 1};
  int extras = 0;
  int drop = 0;
  int history = 3;
  /// A value of 0 rerolls until the piece is not among the recent ones.
  int rolls = 4;
  PerPiece weights{6, 4, 4, 4, 4, 4, 4};
  std::array<PerPiece, piece_kinds> after = without_repeats();
  int growth = 0;
  int max_drought = 10;
  /// For this and `max_streak`, 0 sets no limit.
  int max_sz_run = 0;
  int max_streak = 0;
  bool fix_repeats = false;
  /// This is the repeat rate, in tenths of a percent.
  int repeats = 20;
  bool kind_opening = false;
  /// This is a script that has parameters, if there has been one, and the values that they have
  /// now.
  std::optional<Randomizer> script;
  std::vector<Param> params;

  /// Makes this the design of a script, and returns true, if the randomizer is one with parameters.
  bool take_up(const Randomizer& randomizer);
  /// Returns the design that a randomizer was made from, or nothing if the sliders cannot show it.
  static std::optional<Design> of(const Randomizer& randomizer);
  /// Returns the title, or else a name that says what the design is.
  std::string name() const;
  /// Returns the text of a randomizer file for this design.
  std::string definition() const;

 private:
  static constexpr std::array<PerPiece, piece_kinds> without_repeats() {
    std::array<PerPiece, piece_kinds> rows{};
    for (int piece = 0; piece < piece_kinds; ++piece) {
      rows[piece].fill(4);
      rows[piece][piece] = 1;
    }
    return rows;
  }
};

/// Works out a design's figures as it changes. Work on any earlier version is stopped.
class Designer {
 public:
  struct Result {
    std::string definition;
    /// This is null if the design is not valid.
    std::shared_ptr<const Forecast> forecast;
    std::string error;
  };

  /// Gives the design a script's sliders when that script begins to deal. The designer's own
  /// results are passed over, and so is whatever was dealing when leave_alone() was called.
  void follow(const std::optional<Randomizer>& dealing, Design& design);
  void leave_alone() { leave_alone_ = true; }
  /// Returns the result's randomizer, which is about to be played.
  const Randomizer& hand_over() { return *(handed_over_ = result_.forecast->randomizer); }

  /// Call this whenever the sliders may have moved.
  void show(const Design& design);
  /// Returns true if the result, or the activity, has changed.
  bool poll();

  Activity activity() const { return activity_; }
  const Result& result() const { return result_; }
  bool up_to_date() const { return result_.definition == wanted_; }

 private:
  std::optional<Randomizer> dealing_;
  std::optional<Randomizer> handed_over_;
  bool leave_alone_ = false;
  const Language* language_ = &language();
  std::string wanted_;
  Activity activity_ = Activity::none;
  Result result_;
  Background<Result> worker_;
};

}  // namespace drought
