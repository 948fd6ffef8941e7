#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "game/match/log.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

/// Where one segment of a game gets its sequence. Copies of a game share their supplies, and an
/// undo asks for a piece again. So the answer may depend on the index, and on nothing else.
class Supply {
 public:
  virtual ~Supply() = default;

  /// Returns the segment's piece number `index`, from 0, or nothing if the supply has run out.
  /// Throws ScriptFailure if a script cannot deal that piece.
  virtual std::optional<Symbol> piece(std::size_t index) = 0;
};

/// `segment` is the segment's number in its game, from 0. A later one allows a script less work.
std::shared_ptr<Supply> seeded_supply(const Randomizer& randomizer, Seed seed, std::size_t segment);

std::shared_ptr<Supply> recorded_supply(Log<Symbol> pieces);

}  // namespace drought
