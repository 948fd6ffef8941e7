#pragma once

#include <cmath>

#include "game/bot/survive.hpp"

namespace drought::bench {

/// The survival bot on an array of cells, written straight from its definition. It is the
/// benchmark's baseline, and the tests' second opinion.
class PlainBoard {
 public:
  PlainBoard(int width, int height) : width_(width), height_(height) {}

  bot::Placement choose(Piece piece, const bot::Weights& weights) const {
    bot::Placement best;
    double best_value = 0;
    for (const bot::Shape& shape : bot::shapes_of(piece)) {
      for (int x = 0; x + shape.width <= width_; ++x) {
        const bot::Placement move = dropped(shape, x);
        const double value = overflows(move) ? -HUGE_VAL : value_of(move, weights);
        if (best.shape && value <= best_value) continue;
        best = move;
        best_value = value;
      }
    }
    return best;
  }

  int width() const { return width_; }
  int height() const { return height_; }

  bool filled(int x, int y) const {
    return x < 0 || x >= width_ || y < 0 || (y < height_ && rows_[y][x]);
  }

  int top(int x) const {
    int y = height_;
    while (y > 0 && !rows_[y - 1][x]) --y;
    return y;
  }

  bot::Placement dropped(const bot::Shape& shape, int x) const {
    bot::Placement move{&shape, {x, height_}};
    while (fits(shape, {x, move.at.y - 1})) --move.at.y;
    return move;
  }

  bool overflows(const bot::Placement& move) const {
    return move.at.y + move.shape->height > height_;
  }

  struct Cleared {
    int rows = 0;
    /// The number of the piece's cells that were in the cleared rows.
    int own_cells = 0;
  };

  Cleared play(const bot::Placement& move) {
    const Cells cells = shifted(move.shape->cells, move.at);
    for (const Cell cell : cells) rows_[cell.y][cell.x] = true;
    int kept = 0;
    int own = 0;
    for (int y = 0; y < height_; ++y) {
      if (std::ranges::count(rows_[y], true) < width_) {
        rows_[kept++] = rows_[y];
      } else {
        own += static_cast<int>(std::ranges::count(cells, y, &Cell::y));
      }
    }
    std::fill(rows_.begin() + kept, rows_.begin() + height_, Row{});
    return {height_ - kept, own};
  }

 private:
  using Row = std::array<bool, bot::max_width>;

  bool fits(const bot::Shape& shape, Cell at) const {
    return std::ranges::none_of(shifted(shape.cells, at),
                                [this](Cell cell) { return filled(cell.x, cell.y); });
  }

  void add_column(int x, bot::Weights& features,
                  std::array<bool, bot::max_height>& row_has_hole) const {
    const int column_top = top(x);
    int empty_run = 0;
    bool empty_below = false;
    for (int y = 0; y <= height_; ++y) {
      const bool here = filled(x, y);
      if (here != filled(x, y - 1)) ++features[bot::column_transitions];
      if (y == height_) break;
      empty_run = here ? 0 : empty_run + 1;
      empty_below = empty_below || !here;
      if (here && empty_below) ++features[bot::hole_depth];
      if (!here && filled(x - 1, y) && filled(x + 1, y)) features[bot::wells] += empty_run;
      if (here || y >= column_top) continue;
      ++features[bot::holes];
      row_has_hole[y] = true;
    }
  }

  double value_of(const bot::Placement& move, const bot::Weights& weights) const {
    PlainBoard after = *this;
    const Cleared cleared = after.play(move);
    bot::Weights features{move.at.y + (move.shape->height - 1) / 2.0,
                          static_cast<double>(cleared.rows * cleared.own_cells)};
    std::array<bool, bot::max_height> row_has_hole{};
    for (int x = 0; x < width_; ++x) after.add_column(x, features, row_has_hole);
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x <= width_; ++x)
        features[bot::row_transitions] += after.filled(x, y) != after.filled(x - 1, y) ? 1 : 0;
      features[bot::rows_with_holes] += row_has_hole[y] ? 1 : 0;
    }
    double value = 0;
    for (int feature = 0; feature < bot::feature_count; ++feature)
      value += weights[feature] * features[feature];
    return value;
  }

  int width_;
  int height_;
  std::array<Row, bot::max_height> rows_{};
};

}  // namespace drought::bench
