#pragma once

#include <span>
#include <vector>

#include "randomizers/audit/game_info.hpp"
#include "randomizers/audit/likelihood.hpp"
#include "randomizers/core/tracker.hpp"

namespace drought::audit {

/// A mistake in writing a game down.
struct Slip {
  enum class Kind : std::uint8_t { missing, extra, wrong };
  /// From 1. A missing piece would come just before it.
  std::uint64_t position = 0;
  Kind kind = Kind::missing;
  /// The one that is written at that position.
  Symbol piece = 0;
  /// The one that was dealt there and not written. Only a bag with fixed contents tells which.
  std::optional<Symbol> lost;

  /// Returns the piece that the recording has one too few of, or one too many, if that is known.
  std::optional<Symbol> culprit() const { return kind == Kind::extra ? piece : lost; }
};

/// Where a dealer may stand, given a recording that began at any point of a long game. Each guess
/// is one account of the pieces so far.
class Belief {
 public:
  static constexpr std::size_t few_slips = 5;
  enum class Slips : std::uint8_t { none, few, many };

  /// The tracker and its start must outlive it.
  Belief(const Tracker& tracker, std::span<const Tracker::Lead> start, Order order);

  /// A large bag needs this through hold, or a sample may lose the one account that is true.
  void follow_all_if_few();

  /// Returns false, and is of no more use, if the piece cannot have come.
  bool see(Symbol piece, Slips allowed = Slips::none);

  /// Returns the chance of each piece being dealt next.
  Tracker::Chances predict();
  /// Returns true if the next piece begins a bag with more than this chance.
  bool at_start_of_bag(double chance) const;

  std::uint64_t seen() const { return seen_; }
  double log2_likelihood() const { return likelihood_.log2(); }
  /// Whether each step is drawn by lot, for a crowd of accounts.
  bool draws() const { return sampled_ == Tracker::Sampled::every_step; }
  /// Whether it takes far more work than one account would.
  bool costly() const { return draws() || order_ == Order::placed; }
  /// Whether accounts without a slip have been sampled or dropped, and not all followed.
  bool estimated() const { return estimated_; }
  /// Those of the likeliest account.
  std::vector<Slip> slips() const;
  /// Lets go of the slips of accounts that have ended, so that a copy is cheap.
  void tidy();

 private:
  static constexpr Symbol nothing = Tracker::any;
  static constexpr std::uint32_t no_slip = UINT32_MAX;

  struct Guess {
    Tracker::Point point;
    /// Of all the accounts that end here, and of the likeliest one alone, whose slips these are.
    double weight = 0;
    double likeliest = 0;
    std::uint32_t last_slip = no_slip;
    std::uint8_t slips = 0;
    Symbol held = nothing;
    /// Whether hold was pressed for the last piece.
    bool swapped = false;
    Symbol last_dealt = nothing;

    Guess scaled(double factor) const {
      Guess guess = *this;
      guess.weight *= factor;
      guess.likeliest *= factor;
      return guess;
    }
    bool meets(const Guess& other) const {
      return point == other.point && slips == other.slips && held == other.held;
    }
  };
  using Guesses = std::vector<Guess>;
  struct SlipLink {
    Slip slip;
    std::uint32_t earlier = no_slip;
  };
  /// One piece, or with Tracker::any, every piece but another.
  struct Wanted {
    Symbol piece = Tracker::any;
    Symbol except = nothing;
  };

  std::vector<Slip> slips_up_to(std::uint32_t last) const;
  void begin();
  void deal(const Guess& guess, Wanted wanted, Guesses& out);
  void place(const Guess& guess, Wanted wanted, Guesses& out);
  void slip(const Guess& guess, Symbol piece, Slips allowed);
  void name_lost_pieces(std::span<Guess> slipped);
  void merge();
  void resample();
  void thin_out(std::size_t most);
  void prune(Slips allowed);

  const Tracker* tracker_;
  std::span<const Tracker::Lead> start_;
  Order order_;
  /// The most accounts to keep.
  std::size_t most_;
  Tracker::Sampled sampled_;
  bool estimated_;
  bool knows_lost_pieces_;
  Guesses guesses_;
  std::vector<SlipLink> slip_links_;
  Likelihood likelihood_;
  std::uint64_t seen_ = 0;
  /// How often hold has been pressed so far, as far as can be told.
  double swaps_ = 0;
  RandomBits bits_{1};

  // Room to work in.
  Guesses next_;
  Guesses after_a_gap_;
  Guesses after_holding_;
  std::vector<Tracker::Lead> leads_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace drought::audit
