#pragma once

#include <span>
#include <vector>

#include "randomizers/audit/game_info.hpp"
#include "randomizers/audit/likelihood.hpp"
#include "randomizers/core/tracker.hpp"

namespace drought::audit {

/// A Slip is a mistake in writing a game down.
struct Slip {
  enum class Kind : std::uint8_t { missing, extra, wrong };
  /// The position counts from 1. A missing piece would come just before it.
  std::uint64_t position = 0;
  Kind kind = Kind::missing;
  /// This is the piece that the recording has at that position.
  Symbol piece = 0;
  /// This is the piece that was dealt and not written. Only a bag with fixed contents tells which.
  std::optional<Symbol> lost;

  /// Returns the piece that the recording has one too few of, or one too many, if that is known.
  std::optional<Symbol> culprit() const { return kind == Kind::extra ? piece : lost; }
};

/// A Belief holds each state that a dealer could be in, with its probability, given the pieces so
/// far. It is a particle filter, which is exact for as long as it can keep every particle.
class Belief {
 public:
  static constexpr std::size_t few_slips = 5;
  enum class Slips : std::uint8_t { none, few, many };

  /// The tracker and the starting states must outlive the belief.
  Belief(const Tracker& tracker, std::span<const Tracker::Branch> start, Order order);

  /// Keeps every particle through hold if they are few, as a sample may lose the true state.
  void follow_all_if_few();

  /// Takes the next piece. Returns false if it cannot have come, which ends the belief's use.
  bool see(Symbol piece, Slips allowed = Slips::none);

  /// Returns the chance of each piece being dealt next.
  Tracker::Chances predict();
  /// Returns true if the next piece begins a bag with more than this chance.
  bool at_start_of_bag(double chance) const;

  /// Returns how many states the dealer may be in. The cost of see() is in proportion to that.
  std::size_t guesses() const { return particles_.size(); }
  std::uint64_t seen() const { return seen_; }
  double log2_likelihood() const { return likelihood_.log2(); }
  /// Returns true if the tracker samples every step, so that particles are resampled, not merged.
  bool resamples() const { return sampled_ == Tracker::Sampled::every_step; }
  /// Returns true if following this belief takes far more work than following one state.
  bool costly() const { return resamples() || order_ == Order::placed; }
  /// Returns true if the likelihood is an estimate, because states were sampled or dropped.
  bool estimated() const { return estimated_; }
  /// Returns the slips on the likeliest path through the pieces so far.
  std::vector<Slip> slips() const;
  /// Frees the slips of particles that have ended, so that the belief is cheap to copy.
  void tidy();

 private:
  static constexpr Symbol nothing = Tracker::any;
  static constexpr std::uint32_t no_slip = UINT32_MAX;

  struct Particle {
    Tracker::PackedState packed;
    /// `weight` sums all the paths to this state. `likeliest` is the one path whose slips are kept.
    double weight = 0;
    double likeliest = 0;
    std::uint32_t last_slip = no_slip;
    std::uint8_t slips = 0;
    Symbol held = nothing;
    /// This is true if hold was pressed for the last piece.
    bool swapped = false;
    Symbol last_dealt = nothing;

    Particle scaled(double factor) const {
      Particle particle = *this;
      particle.weight *= factor;
      particle.likeliest *= factor;
      return particle;
    }
    bool same_state(const Particle& other) const {
      return packed == other.packed && slips == other.slips && held == other.held;
    }
  };
  using Particles = std::vector<Particle>;
  struct SlipLink {
    Slip slip;
    std::uint32_t earlier = no_slip;
  };
  /// A PieceFilter passes one piece or, with Tracker::any, every piece but `except`.
  struct PieceFilter {
    Symbol piece = Tracker::any;
    Symbol except = nothing;
  };

  std::vector<Slip> slips_up_to(std::uint32_t last) const;
  void begin();
  void deal(const Particle& particle, PieceFilter wanted, Particles& out);
  void place(const Particle& particle, PieceFilter wanted, Particles& out);
  void slip(const Particle& particle, Symbol piece, Slips allowed);
  void name_lost_pieces(std::span<Particle> slipped);
  void merge();
  void resample();
  void thin_out(std::size_t most);
  void prune(Slips allowed);

  const Tracker* tracker_;
  std::span<const Tracker::Branch> start_;
  Order order_;
  /// At most this many particles are kept.
  std::size_t most_;
  Tracker::Sampled sampled_;
  bool estimated_;
  bool knows_lost_pieces_;
  Particles particles_;
  std::vector<SlipLink> slip_links_;
  Likelihood likelihood_;
  std::uint64_t seen_ = 0;
  /// This is the expected number of times that hold has been pressed so far.
  double swaps_ = 0;
  RandomBits bits_{1};

  // The remaining members are scratch space, kept to save allocations.
  Particles next_;
  Particles after_a_gap_;
  Particles after_holding_;
  std::vector<Tracker::Branch> branches_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace drought::audit
