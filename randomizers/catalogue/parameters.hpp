#pragma once

#include <string>
#include <vector>

#include "randomizers/core/kind.hpp"
#include "randomizers/io/document.hpp"

namespace drought {

/// Returns the names of the symbols in text such as "RGB", or in a list.
std::vector<std::string> symbol_names(const Field& field);

/// A kind reads its definition file through Parameters, which throws BadInput for a bad value.
class Parameters {
 public:
  Parameters(const Field& file, Alphabet alphabet) : file_(file), alphabet_(alphabet) {}

  const Field& file() const { return file_; }
  const Alphabet& alphabet() const { return alphabet_; }
  int symbols() const { return alphabet_.size(); }

  /// Refuses any key but these and the ones that every kind has.
  void keys(std::vector<std::string> own) const;
  /// Refuses any alphabet but the tetrominoes.
  void require_tetrominoes() const;

  /// Reads symbols such as "IIJL", "red, blue" or a list of names, in any case.
  std::vector<Symbol> letters(const Field& field) const;
  /// Returns the symbol that an entry's key names.
  Symbol symbol_of(const Field& entry) const;
  /// Reads a table such as { I = 2, J = 0.5 }.
  PerSymbol<Weight> weights(const Field& field) const;

 private:
  const Field& file_;
  Alphabet alphabet_;
};

/// Calls `make` with the width for a kind's arrays, as a std::integral_constant, so that wide
/// alphabets do not slow the narrow ones.
template <class Make>
KindPtr with_width(const Parameters& parameters, Make make) {
  if (parameters.symbols() <= few_symbols) return make(std::integral_constant<int, few_symbols>());
  return make(std::integral_constant<int, max_symbols>());
}

struct KindEntry {
  std::string_view name;
  KindPtr (*make)(const Parameters&);
};

/// Returns one entry for each file in kinds/. The build generates this function.
std::span<const KindEntry> all_kinds();

}  // namespace drought
