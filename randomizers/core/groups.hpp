#pragma once

#include <utility>

#include "randomizers/core/renaming.hpp"

namespace drought {

/// Groups says which symbols a randomizer treats alike. By default they are all in one group.
class Groups {
 public:
  /// Puts symbols in the same group if `key(symbol)` is equal for them.
  template <class Key>
  static Groups by(int symbols, Key key) {
    Groups groups;
    for (int symbol = 0; symbol < symbols; ++symbol) {
      while (key(groups.firsts_[symbol]) != key(symbol)) ++groups.firsts_[symbol];
    }
    return groups;
  }

  /// Returns the first member of the symbol's group, which identifies the group.
  Symbol of(int symbol) const { return firsts_[symbol]; }

  SymbolSet members(int symbol, int symbols) const {
    SymbolSet all;
    for (int other = 0; other < symbols; ++other) all[other] = of(other) == of(symbol);
    return all;
  }

  /// Returns the renaming that sorts each group by `key(symbol)`. Ties keep their order.
  template <class Key>
  Renaming sorted_by(int symbols, Key key) const {
    Renaming renaming;
    for (int symbol = 0; symbol < symbols; ++symbol) {
      int ahead = 0;
      for (int other = of(symbol); other < symbols; ++other) {
        if (of(other) == of(symbol) &&
            std::pair(key(other), other) < std::pair(key(symbol), symbol))
          ++ahead;
      }
      int name = of(symbol);
      while (ahead > 0) ahead -= of(++name) == of(symbol) ? 1 : 0;
      renaming.set(symbol, name);
    }
    return renaming;
  }

 private:
  PerSymbol<Symbol> firsts_{};
};

}  // namespace drought
