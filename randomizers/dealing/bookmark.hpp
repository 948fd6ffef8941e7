#pragma once

#include "randomizers/core/randomizer.hpp"

namespace drought {

/// A place in a seed's sequence. Since that never changes, neither need this, whatever becomes of
/// the dealers' insides.
struct Bookmark {
  Seed seed = 0;
  std::uint64_t dealt = 0;
};

/// "drought-dealer 1 SEED DEALT CHECK". The check is of those, the name and the first pieces.
std::string bookmark_text(const Randomizer& randomizer, const Bookmark& bookmark);
/// Throws BadInput.
Bookmark read_bookmark(const Randomizer& randomizer, std::string_view text);

}  // namespace drought
