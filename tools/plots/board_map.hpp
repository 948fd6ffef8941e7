#pragma once

#include "tools/api/race.hpp"
#include "tools/plots/svg.hpp"

namespace drought::plots {

/// A board as it is printed: square 1 at the bottom left, winding up in rows of ten or more, and
/// the start below. On a huge board a cell stands for several squares.
class BoardMap {
 public:
  /// The analysis must outlive the map.
  BoardMap(const api::RaceAnalysis& analysis, double width);

  double height() const { return (rows_ + 1) * side_; }
  int squares_per_cell() const { return per_cell_; }
  /// These return true if a square has room for what it does, and for its landings.
  bool has_words() const { return side_ >= 36; }
  bool has_figures() const { return side_ >= 75; }
  /// Returns the most landings in a game that any one cell has.
  double most_landings() const;
  /// A cell with `most` landings has the darkest colour.
  void draw(Svg& svg, Point corner, double most) const;

 private:
  int cell_of(int square) const { return (square + per_cell_ - 1) / per_cell_; }
  Box box_of(int square, Point corner) const;
  void draw_arrows(Svg& svg, Point corner) const;
  void label(Svg& svg, const Box& box, int number) const;

  const api::RaceAnalysis& analysis_;
  const race::Board& board_;
  int per_cell_;
  int columns_;
  int rows_;
  double side_;
  /// The landings are added up for each cell.
  std::vector<double> landings_;
};

}  // namespace drought::plots
