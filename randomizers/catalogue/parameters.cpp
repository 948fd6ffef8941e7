#include "randomizers/catalogue/parameters.hpp"

#include <algorithm>
#include <cmath>

#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

std::vector<std::string> symbol_names(const Field& field) {
  if (!field.is_list()) return names_in(field.text());
  std::vector<std::string> names;
  for (const Field& item : field.items())
    names.push_back(item.is_integer() ? std::to_string(item.integer(INT64_MIN, INT64_MAX))
                                      : item.text());
  return names;
}

void Parameters::keys(std::vector<std::string> own) const {
  own.insert(own.end(), {"kind", "name", "title", "description", "source", "symbols", "never_first",
                         "format"});
  file_.allow_only(own);
}

void Parameters::require_tetrominoes() const {
  if (alphabet_ != tetrominoes) file_.at("kind").fail(tr("this kind deals tetrominoes only"));
}

Symbol Parameters::symbol_of(const Field& entry) const {
  return entry.blamed_for([&] { return read_symbol(alphabet_, entry.key()); });
}

std::vector<Symbol> Parameters::letters(const Field& field) const {
  const std::string text = field.is_list() ? joined(symbol_names(field)) : field.text();
  return field.blamed_for([&] { return read_symbols(alphabet_, text); });
}

PerSymbol<Weight> Parameters::weights(const Field& field) const {
  PerSymbol<double> given{};
  SymbolSet seen;
  for (const Field& entry : field.entries()) {
    const Symbol piece = symbol_of(entry);
    if (seen[piece]) entry.fail(tr("{name} is given twice", alphabet_.name(piece)));
    seen.set(piece);
    given[piece] = entry.number();
    if (given[piece] < 0) {
      entry.fail(tr("the weight of {symbol} is negative", alphabet_.name(piece)));
    }
  }
  const double largest = std::ranges::max(given);
  if (largest == 0) field.fail(tr("the weights are all zero, so there is nothing to deal"));

  // Scaling by a power of two keeps whole weights in their exact ratios. Their sum must fit.
  const int scale = (symbols() <= few_symbols ? 58 : 56) - std::ilogb(largest);
  PerSymbol<Weight> scaled{};
  for (int piece = 0; piece < symbols(); ++piece) {
    if (given[piece] > 0 && given[piece] < largest * 1e-9) {
      field.fail(tr("the weight of {symbol} is under a billionth of the largest; make it 0 or more",
                    alphabet_.name(piece)));
    }
    scaled[piece] = static_cast<Weight>(std::ldexp(given[piece], scale));
  }
  return scaled;
}

}  // namespace drought
