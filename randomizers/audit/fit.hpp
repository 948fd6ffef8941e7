#pragma once

#include <optional>

#include "randomizers/audit/belief.hpp"

namespace drought::audit {

/// How well one randomizer explains a recording, as it stands and allowing for slips. Slips are
/// looked for only in the stretch before an impossible piece, so that a clean recording costs
/// little.
///
/// `pace` is the log2 likelihood, for each piece, of the best fit so far. What is costly to follow
/// is given up once it is far behind that.
class Fit {
 public:
  /// Give the pieces in stretches of this size; only the last may be shorter.
  static constexpr std::size_t stretch = 512;
  /// The likelihood is kept after each of the first so many pieces.
  static constexpr std::size_t opening = 2 * stretch;

  enum class Status : std::uint8_t { following, broken, outpaced };

  explicit Fit(const Belief& start) : now_(start), checkpoint_(start) {}

  /// Returns false if one of these pieces is impossible.
  bool add(std::span<const Symbol> pieces, double pace);
  /// After that, goes over them and the stretch before again, allowing for slips.
  void mend(std::span<const Symbol> pieces, std::span<const Symbol> previous_stretch, double pace);

  Status status() const { return status_; }
  /// From 1; empty if the randomizer could have dealt all that was followed.
  std::optional<std::uint64_t> first_impossible() const { return first_impossible_; }
  const Belief& belief() const { return now_; }
  double log2_likelihood() const { return now_.log2_likelihood() + skimmed_.bits; }
  /// Its own pace.
  double rate() const {
    return log2_likelihood() / static_cast<double>(now_.seen() + skimmed_.pieces);
  }
  /// If it was outpaced: by how many bits a piece.
  double lag() const { return lag_; }
  const std::vector<double>& opening_likelihoods() const { return opening_; }

 private:
  Status follow(std::span<const Symbol> pieces, Belief::Slips allowed, double pace);
  void skim(std::span<const Symbol> pieces);

  Belief now_;
  /// As it was before the previous stretch.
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
