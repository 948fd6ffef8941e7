#pragma once

#include <optional>
#include <string>
#include <vector>

#include "randomizers/exact/questions.hpp"
#include "randomizers/figures/figures.hpp"
#include "tools/lab/tables/histograms.hpp"

// What exact and measure find, for their tables, plots and files.
namespace drought::lab {

/// What is asked about a piece, or a set of them.
struct Question {
  /// As they were typed. If empty, each randomizer's first symbol.
  std::string pieces;
  /// Each is 0 if it is not asked.
  std::uint64_t window = 0;
  std::uint64_t at_least = 0;
  std::uint64_t within = 0;

  /// Throws BadInput if the randomizer has no such symbols.
  SetQuestion for_randomizer(const Randomizer& randomizer) const;
};

struct Answer {
  SymbolSet set;
  SetFigures figures;
  /// Whether `at_least` was answered, and the share of droughts so long; empty if none ever ends.
  bool has_tail = false;
  std::optional<double> tail;
  std::optional<InGame> in_game;
};

struct Finding {
  Randomizer randomizer;
  /// Empty if it could not be solved.
  std::optional<Figures> exact;
  /// These two are only measure's.
  std::optional<Figures> sampled;
  Interval repeats;
  std::optional<Answer> answer;

  std::string name() const;
  /// The pieces that were asked about: "S or Z".
  std::string asked() const;
};

struct Findings {
  /// One line on how they were found.
  std::string method;
  std::optional<Question> question;
  std::vector<Finding> all;

  std::vector<std::string> names() const;
  bool any_tetrominoes() const;
  /// What all were asked about, in words.
  std::string asked() const;
  /// The same if the user chose the pieces, so that theirs are the droughts to draw; or else empty.
  std::string chosen() const;
  /// Those to draw, if they are known.
  std::optional<DroughtFigures> droughts_of(const Finding& one) const;
  std::string histograms(const Pen& pen) const;
};

}  // namespace drought::lab
