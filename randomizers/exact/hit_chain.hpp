#pragma once

#include <memory>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/exact/lumping.hpp"

// These turn a randomizer and a question into a hit chain, in which all that the question cannot
// tell apart is merged. That solves many a randomizer whose own chain would be too large.
namespace drought {

/// An UntilQuestion asks how many draws it takes to get some copies of a set of symbols.
struct UntilQuestion {
  static constexpr std::uint32_t max_copies = 10'000;

  SymbolSet set;
  std::uint32_t copies = 1;
  /// If this is set, each of the symbols must come so many times. Otherwise any of them counts.
  bool each = false;
  /// These have been drawn since the start, and do not count towards the goal. Each draw was one of
  /// the symbols of its set.
  std::vector<SymbolSet> after;

  /// Returns how many hits of hit_chain() the goal takes.
  std::uint32_t hits() const { return collects() ? 1 : copies; }
  bool collects() const { return each && set.count() > 1; }
};

/// The randomizer could not have dealt one of the draws that a question starts after.
class ImpossibleDraw : public BadInput {
 public:
  ImpossibleDraw(std::size_t index, SymbolSet could_come)
      : BadInput("the randomizer could not have dealt those draws"),
        at(index),
        possible(could_come) {}

  std::size_t at;
  SymbolSet possible;
};

/// Returns a lumped chain that starts after the question's draws. Its hits are the symbols of the
/// set or, if the question collects each of them, the draw that completes the collection. Returns
/// nothing if there are too many states. Throws ImpossibleDraw and OutOfReach.
std::optional<Chain> hit_chain(const Randomizer& randomizer, const UntilQuestion& question);

/// A SetChain is a chain that answers questions about one set of symbols. It is the randomizer's
/// own if that has one, and otherwise a hit chain.
class SetChain {
 public:
  /// Returns nothing if there are too many states either way.
  static std::optional<SetChain> of(const Randomizer& randomizer, SymbolSet set);

  const Chain& chain() const { return merged_ ? *merged_ : *randomizer_.chain(); }
  /// Returns the set as the chain knows it.
  Wanted wanted() const { return merged_ ? Wanted(hit_symbol) : Wanted(set_); }
  /// Spells an opening of the chain with symbols that the randomizer can really deal.
  std::string spell(std::span<const Symbol> opening) const;

 private:
  SetChain(Randomizer randomizer, SymbolSet set) : randomizer_(std::move(randomizer)), set_(set) {}

  Randomizer randomizer_;
  SymbolSet set_;
  std::shared_ptr<const Chain> merged_;
};

}  // namespace drought
