#pragma once

#include "randomizers/audit/model_set.hpp"
#include "randomizers/audit/trials.hpp"

namespace drought::audit {

/// Predictions sets the chance that a randomizer gave each piece beside the piece that then came.
struct Predictions {
  template <class T>
  using PerPiece = std::array<T, Tracker::pieces>;
  /// A piece's wait is put in a band, by the greatest of these lengths that it has reached.
  static constexpr std::array<std::uint64_t, 5> waits{0, 4, 7, 13, 20};

  std::uint64_t pieces = 0;
  /// in_wait[piece][band] counts whether the piece came, while its wait was in that band.
  PerPiece<std::array<Trials, waits.size()>> in_wait{};
  /// any_after_wait[band] counts whether the piece that came had a wait that reached that band.
  std::array<Trials, waits.size()> any_after_wait{};
  /// after[a][b] counts whether b came straight after a.
  PerPiece<PerPiece<Trials>> after{};
  /// For a bag, these count the whole bags that were seen, and the pieces at each place in them.
  std::uint64_t bags = 0;
  std::vector<PerPiece<std::uint64_t>> at_place;

  /// Follows one game, whose pieces are in the order that they were dealt. After an impossible
  /// piece, it starts again as it would on a new recording.
  void add_game(const Model& model, std::span<const Symbol> game, bool from_start);
  Predictions& operator+=(const Predictions& other);

  /// Returns the trials of whether the piece came, once its wait had reached this band.
  Trials after_wait(Symbol piece, std::size_t band) const;
};

}  // namespace drought::audit
