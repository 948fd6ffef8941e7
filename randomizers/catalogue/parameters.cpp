#include "randomizers/catalogue/parameters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>

#include "randomizers/support/text.hpp"

namespace drought {

void Parameters::keys(std::vector<std::string> own) const {
  own.insert(own.end(),
             {"kind", "name", "title", "description", "source", "never_first", "format"});
  file_.allow_only(own);
}

void Parameters::require_tetrominoes() const {
  if (alphabet_ != tetrominoes) file_.at("kind").fail("this kind deals tetrominoes only");
}

Symbol Parameters::symbol(const Field& field, std::string_view letter) const {
  const auto found = letter.size() == 1 ? alphabet_.find(letter[0]) : std::nullopt;
  if (!found)
    field.fail(fmt::format("{} is not one of {}", in_quotes(letter), alphabet_.letters()));
  return *found;
}

Symbol Parameters::symbol_of(const Field& entry) const { return symbol(entry, entry.key()); }

std::vector<Symbol> Parameters::letters(const Field& field) const {
  std::vector<Symbol> read;
  for (const char& letter : field.text()) {
    if (letter != ',' && !trimmed({&letter, 1}).empty())
      read.push_back(symbol(field, {&letter, 1}));
  }
  return read;
}

PerSymbol<Weight> Parameters::weights(const Field& field) const {
  PerSymbol<double> given{};
  std::bitset<max_symbols> seen;
  for (const Field& entry : field.entries()) {
    const Symbol piece = symbol_of(entry);
    if (seen[piece]) entry.fail(fmt::format("{} is given twice", alphabet_.letter(piece)));
    seen.set(piece);
    given[piece] = entry.number();
    if (given[piece] < 0) {
      entry.fail(fmt::format("the weight of {} is negative", alphabet_.letter(piece)));
    }
  }
  const double largest = std::ranges::max(given);
  if (largest == 0) field.fail("the weights are all zero, so there is nothing to deal");

  // Scaling by a power of two keeps whole weights in their exact ratios.
  const int scale = 58 - std::ilogb(largest);
  PerSymbol<Weight> scaled{};
  for (int piece = 0; piece < symbols(); ++piece) {
    if (given[piece] > 0 && given[piece] < largest * 1e-9) {
      field.fail(
          fmt::format("the weight of {} is under a billionth of the largest; make it 0 or more",
                      alphabet_.letter(piece)));
    }
    scaled[piece] = static_cast<Weight>(std::ldexp(given[piece], scale));
  }
  return scaled;
}

}  // namespace drought
