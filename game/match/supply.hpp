#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "game/match/log.hpp"
#include "game/rules/well.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

/// Where one segment of a game gets its pieces. Copies of a game share their supplies, and an undo
/// asks for a piece again. So the answer may depend on the index and the well, and on nothing else.
class Supply {
 public:
  virtual ~Supply() = default;

  /// Returns the segment's piece number `index`, from 0, or nothing if the supply has run out.
  /// Throws ScriptFailure if a script cannot deal that piece.
  virtual std::optional<Symbol> piece(std::size_t index, const Well& well) = 0;

  /// Returns how many pieces may be dealt into the queue before they are played. A supply that
  /// looks at the well returns 0, and is then asked only as each piece comes into play.
  virtual std::size_t lookahead() const { return SIZE_MAX; }
};

/// `segment` is the segment's number in its game, from 0. A later one allows a script less work.
std::shared_ptr<Supply> seeded_supply(const Randomizer& randomizer, Seed seed, std::size_t segment);

std::shared_ptr<Supply> recorded_supply(Log<Symbol> pieces);

}  // namespace drought
