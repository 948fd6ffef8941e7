#include "tools/lab/tables/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::lab {

std::string Pen::operator()(Ink ink, const std::string& text) const {
  constexpr std::array codes{0, 1, 2, 31, 32};
  if (!colour || ink == Ink::plain) return text;
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<int>(ink)], text);
}

void Table::heading(std::vector<Cell> cells) {
  for (Cell& cell : cells) cell.ink = Ink::bold;
  row(std::move(cells));
}

void Table::column(std::vector<Cell> cells) {
  cells[0].ink = Ink::bold;
  rows_.resize(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) rows_[i].push_back(std::move(cells[i]));
}

std::string Table::text(const Pen& pen) const {
  std::vector<std::size_t> widths;
  for (const auto& cells : rows_) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      widths[i] = std::max(widths[i], characters(cells[i].text));
    }
  }
  std::string text;
  for (const auto& cells : rows_) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - characters(cells[i].text), ' ');
      const bool left = i < alignment_.size() && alignment_[i] == 'l';
      if (!left) line += padding;
      line += pen(cells[i].ink, cells[i].text);
      if (left) line += padding;
      line += "  ";
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::string bound_text(const std::optional<std::uint64_t>& bound) {
  return bound ? grouped(*bound) : tr("unbounded");
}

std::string whole_text(double value) { return grouped(std::llround(value)); }

std::string decimal_text(const std::optional<double>& value, int decimals) {
  return value ? decimal(*value, decimals) : "-";
}

}  // namespace drought::lab
