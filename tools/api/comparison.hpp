#pragma once

#include "randomizers/exact/questions.hpp"
#include "tools/api/request.hpp"

// The exact and measure commands both compare randomizers, and answer the same questions.
namespace drought::api {

/// What is asked about one piece, or a set of them. A number is 0 if it is not asked.
struct PieceQuestion {
  static constexpr std::uint64_t max_window = 10'000;
  static constexpr std::uint64_t max_within = 1'000'000;

  /// The symbols are spelt as a user would. If there are none, each randomizer's first is meant.
  std::string pieces;
  /// Asks for the fewest and the most of them in this many pieces running.
  std::uint64_t window = 0;
  /// Asks how rare their droughts of this length or more are.
  std::uint64_t at_least = 0;
  /// Asks how many such droughts a new game of this many pieces has. Only exact answers it.
  std::uint64_t within = 0;

  /// Throws BadInput if a number is out of range, or any of the randomizers lacks the symbols.
  void check(const std::vector<Randomizer>& randomizers, std::uint64_t max_at_least) const;
  SetQuestion for_randomizer(const Randomizer& randomizer) const;
};

struct PieceAnswer {
  SymbolSet set;
  SetFigures figures;
  /// This is true if `at_least` was answered.
  bool has_tail = false;
  /// The share of droughts that are so long. It is empty if no drought ever ends.
  std::optional<double> tail;
  std::optional<InGame> in_game;
};

/// All that was found out about one randomizer.
struct RandomizerAnalysis {
  Randomizer randomizer;
  /// This is empty if the randomizer was not solved.
  std::optional<Figures> exact;
  /// This says why it could not be solved, unless it simply has too many states.
  std::string failure;
  std::optional<PieceAnswer> answer;

  // Only measure fills in these three.
  std::optional<Figures> sampled;
  Tally tally;
  Interval repeat_rate_ci95;

  /// Returns the sample's figures, or else the exact ones.
  const std::optional<Figures>& figures() const { return sampled ? sampled : exact; }
  /// Returns the exact figures, or else the sample's.
  const std::optional<Figures>& best_figures() const { return exact ? exact : sampled; }
};

struct NamedDroughts {
  std::string name;
  DroughtFigures droughts;
};

struct Comparison {
  std::optional<PieceQuestion> question;
  std::vector<RandomizerAnalysis> analyses;
  std::vector<Note> notes;

  /// Adds an analysis, and a note if part of its answer was out of reach.
  void add(RandomizerAnalysis analysis);
  bool any_tetrominoes() const;
  /// Returns true if some randomizer deals loot, and none deals tetrominoes.
  bool is_loot() const;
  /// Returns the droughts of the pieces that the question names, or else those of all pieces.
  std::optional<DroughtFigures> droughts_of(const RandomizerAnalysis& one) const;
  /// Returns the droughts to show for loot if the question names no symbols, and otherwise none.
  /// They are those of each randomizer's prize, or of a lone randomizer's rarest symbols.
  std::vector<NamedDroughts> rare_droughts() const;
  /// Appends the extremes and the answers to one randomizer's JSON.
  void add_answers(const RandomizerAnalysis& one, Json& result) const;
};

}  // namespace drought::api
