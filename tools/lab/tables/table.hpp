#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "randomizers/language/message.hpp"

namespace drought::lab {

enum class Ink { plain, bold, faint, red, green };

/// Colours text, or leaves it alone where colour is not wanted.
struct Pen {
  bool colour = false;
  std::string operator()(Ink ink, const std::string& text) const;
};

struct Cell {
  Cell(std::string words, Ink colour = Ink::plain) : text(std::move(words)), ink(colour) {}
  Cell(const char* words, Ink colour = Ink::plain) : text(words), ink(colour) {}
  Cell(const Message& words, Ink colour = Ink::plain) : text(tr(words)), ink(colour) {}

  std::string text;
  Ink ink;
};

/// Aligned columns of text.
class Table {
 public:
  /// The alignment has an 'l' or an 'r' for each column. Any further columns align right.
  explicit Table(std::string alignment = "l") : alignment_(std::move(alignment)) {}

  void heading(std::vector<Cell> cells);
  void row(std::vector<Cell> cells) { rows_.push_back(std::move(cells)); }
  /// Adds a column on the right. Its first cell is its heading.
  void column(std::vector<Cell> cells);
  const std::vector<std::vector<Cell>>& rows() const { return rows_; }
  std::string text(const Pen& pen) const;

 private:
  std::string alignment_;
  std::vector<std::vector<Cell>> rows_;
};

/// Returns the number, or "unbounded" if there is none.
std::string bound_text(const std::optional<std::uint64_t>& bound);
/// Returns the nearest whole number to one that is not negative.
std::string whole_text(double value);
/// Returns the number, or "-" if there is none.
std::string decimal_text(const std::optional<double>& value, int decimals = 2);

}  // namespace drought::lab
