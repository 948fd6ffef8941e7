// In a Markov randomizer, the previous piece picks the row of weights for the next.
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/language/message.hpp"

namespace drought::kinds {
namespace {

struct Markov {
  static constexpr Symbol opening = max_symbols;
  using State = Symbol;

  int symbols = 0;
  std::array<PerSymbol<Weight>, max_symbols + 1> rows{};

  State start(Chance& /*chance*/) const { return opening; }
  Symbol step(State& previous, Chance& chance) const {
    return previous = chance.pick(std::span(rows[previous]).first(symbols));
  }
};

}  // namespace

KindPtr markov(const Parameters& parameters) {
  parameters.keys({"after", "first"});
  const Alphabet& alphabet = parameters.alphabet();
  Markov kind{alphabet.size()};
  if (const Field* first = parameters.file().find("first")) {
    kind.rows[Markov::opening] = parameters.weights(*first);
  } else {
    std::fill_n(kind.rows[Markov::opening].begin(), alphabet.size(), 1);
  }

  const Field& after = parameters.file().at("after");
  SymbolSet given;
  for (const Field& row : after.entries()) {
    const Symbol previous = parameters.symbol_of(row);
    if (given[previous]) row.fail(tr("{name} is given twice", alphabet.name(previous)));
    given.set(previous);
    kind.rows[previous] = parameters.weights(row);
  }
  for (const PerSymbol<Weight>& row : kind.rows) {
    for (int piece = 0; piece < alphabet.size(); ++piece) {
      if (row[piece] == 0 || given[piece]) continue;
      after.fail(tr("{symbol} can be dealt, but [after] has no weights for what follows {symbol}",
                    alphabet.name(piece)));
    }
  }
  return make_kind(kind);
}

}  // namespace drought::kinds
