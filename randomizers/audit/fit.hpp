#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought::audit {

/// A mistake in writing a game down.
struct Slip {
  enum class Kind : std::uint8_t { missing, extra, wrong };
  /// From 1. A missing piece would come just before it.
  std::uint64_t position = 0;
  Kind kind = Kind::missing;
};

/// A product of many chances, kept in range.
class Likelihood {
 public:
  void times(double chance) {
    product_ *= chance;
    if (product_ > 1e-100) return;
    bits_ += std::log2(product_);
    product_ = 1;
  }
  double log2() const { return bits_ + std::log2(product_); }

 private:
  double product_ = 1;
  double bits_ = 0;
};

/// Where a chain may stand, given a recording that began at any point of a long game.
class Belief {
 public:
  static constexpr std::size_t max_slips = 5;

  Belief(const Chain& chain, const std::vector<double>& long_run);

  /// Returns false, and is of no more use, if the piece cannot have come.
  bool see(Symbol piece, bool allow_slip);

  std::uint64_t seen() const { return seen_; }
  double log2_likelihood() const { return likelihood_.log2(); }
  /// Those of the likeliest account.
  std::vector<Slip> slips() const;

 private:
  static constexpr Symbol unknown = max_symbols;
  static constexpr std::uint32_t no_slip = UINT32_MAX;

  struct Guess {
    StateId state = 0;
    /// In a renamed chain, each real piece's name in the state, once that is known.
    std::array<Symbol, few_symbols> names{};
    std::uint8_t slips = 0;
    std::uint32_t last_slip = no_slip;
    /// Of all the accounts that end here, and of the likeliest one alone, whose slips these are.
    double weight = 0;
    double likeliest = 0;

    void scale(double factor) {
      weight *= factor;
      likeliest *= factor;
    }
  };
  struct SlipLink {
    Slip slip;
    std::uint32_t earlier = no_slip;
  };

  Guess after(Guess guess, const Edge& edge) const;
  Guess slipped(Guess guess, Slip::Kind kind, double chance);
  void deal(const Guess& guess, Symbol piece);
  void slip(const Guess& guess, Symbol piece);
  void merge();
  void prune();

  const Chain* chain_;
  std::vector<Guess> guesses_;
  std::vector<Guess> next_;
  std::vector<SlipLink> slip_links_;
  Likelihood likelihood_;
  std::uint64_t seen_ = 0;
};

/// How well one randomizer explains a recording, as it stands and allowing for slips. Slips are
/// looked for only in the stretch before an impossible piece, so that a clean recording costs
/// little.
class Fit {
 public:
  /// Give the pieces in stretches of this size; only the last may be shorter.
  static constexpr std::size_t stretch = 512;

  explicit Fit(const Belief& start) : now_(start), checkpoint_(start) {}
  void add(std::span<const Symbol> pieces, std::span<const Symbol> previous_stretch);

  /// From 1; empty if the randomizer could have dealt all of it.
  std::optional<std::uint64_t> first_impossible() const { return first_impossible_; }
  /// Null if even a few slips cannot explain it.
  const Belief* belief() const { return hopeless_ ? nullptr : &now_; }

 private:
  Belief now_;
  /// As it was before the previous stretch.
  Belief checkpoint_;
  std::optional<std::uint64_t> first_impossible_;
  bool hopeless_ = false;
};

}  // namespace drought::audit
