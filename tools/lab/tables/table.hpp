#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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

  std::string text;
  Ink ink;
};

/// Aligned columns of text.
class Table {
 public:
  /// One letter a column, 'l' or 'r'; further columns align right.
  explicit Table(std::string alignment = "l") : alignment_(std::move(alignment)) {}

  void heading(std::vector<Cell> cells);
  void row(std::vector<Cell> cells) { rows_.push_back(std::move(cells)); }
  std::string text(const Pen& pen) const;

 private:
  std::string alignment_;
  std::vector<std::vector<Cell>> rows_;
};

/// "12", or "unbounded" if empty.
std::string bound_text(const std::optional<std::uint64_t>& bound);
/// "6.48", or "-" if empty.
std::string decimal_text(const std::optional<double>& value, int decimals = 2);
/// Breaks prose into lines that fit a terminal, and ends it with a new line.
std::string paragraph(const std::string& prose, std::size_t width = 92);

}  // namespace drought::lab
