#pragma once

#include "randomizers/audit/lineup.hpp"
#include "randomizers/audit/trials.hpp"

namespace drought::audit {

/// What a randomizer predicted before each piece of some games, beside what then came.
struct Predictions {
  template <class T>
  using PerPiece = std::array<T, Tracker::pieces>;
  /// A piece's waits are told apart by which of these lengths they have reached.
  static constexpr std::array<std::uint64_t, 5> waits{0, 4, 7, 13, 20};

  std::uint64_t pieces = 0;
  /// Whether each piece came, by the band that its wait was in.
  PerPiece<std::array<Trials, waits.size()>> in_wait{};
  /// Whether the piece that came had waited at least so long.
  std::array<Trials, waits.size()> any_after_wait{};
  /// Whether the second piece came straight after the first.
  PerPiece<PerPiece<Trials>> after{};
  /// For a bag: how many whole ones were seen, and which pieces came at each place in them.
  std::uint64_t bags = 0;
  std::vector<PerPiece<std::uint64_t>> at_place;

  /// Follows one game, whose pieces are in the order that they were dealt. Where one is impossible,
  /// it finds its place again as it would in a new recording.
  void add_game(const Suspect& suspect, std::span<const Symbol> game, bool from_start);
  Predictions& operator+=(const Predictions& other);

  /// Whether the piece came, once its wait had reached this band.
  Trials after_wait(Symbol piece, std::size_t band) const;
};

}  // namespace drought::audit
