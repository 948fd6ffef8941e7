#pragma once

#include <optional>

#include "randomizers/audit/belief.hpp"

namespace drought::audit {

/// A Fit measures how well one randomizer explains a recording, allowing for slips. Slips are
/// looked for only shortly before an impossible piece, so that a clean recording costs little.
///
/// `best_rate` is the log2 likelihood per piece of the best fit so far. A fit that is costly to
/// follow is abandoned once it is far behind that.
class Fit {
 public:
  /// The pieces must be added in chunks of this size. Only the last chunk may be shorter.
  static constexpr std::size_t chunk = 512;
  /// The likelihood is recorded after each of this many pieces at the start.
  static constexpr std::size_t opening = 2 * chunk;

  enum class Status : std::uint8_t { following, ruled_out, abandoned };

  explicit Fit(const Belief& start) : now_(start), checkpoint_(start) {}

  /// Returns false if one of these pieces is impossible.
  bool add(std::span<const Symbol> pieces, double best_rate);
  /// Goes over the last two chunks again, allowing for slips, after add() has returned false.
  void retry_with_slips(std::span<const Symbol> pieces, std::span<const Symbol> previous_chunk,
                        double best_rate);

  Status status() const { return status_; }
  /// Returns the position, from 1, of the first piece that the randomizer cannot have dealt.
  std::optional<std::uint64_t> first_impossible() const { return first_impossible_; }
  const Belief& belief() const { return now_; }
  double log2_likelihood() const { return now_.log2_likelihood() + skimmed_.bits; }
  /// Returns the log2 likelihood per piece.
  double rate() const {
    return log2_likelihood() / static_cast<double>(now_.seen() + skimmed_.pieces);
  }
  /// Returns by how many bits a piece an abandoned fit was behind the best.
  double lag() const { return lag_; }
  const std::vector<double>& opening_likelihoods() const { return opening_; }

 private:
  Status follow(std::span<const Symbol> pieces, Belief::Slips allowed, double best_rate);
  void skim(std::span<const Symbol> pieces);

  Belief now_;
  /// This is the belief as it was before the previous chunk.
  Belief checkpoint_;
  Status status_ = Status::following;
  std::optional<std::uint64_t> first_impossible_;
  double lag_ = 0;
  struct {
    std::uint64_t pieces = 0;
    double bits = 0;
    double rate = 0;
  } skimmed_;
  std::vector<double> opening_;
};

}  // namespace drought::audit
