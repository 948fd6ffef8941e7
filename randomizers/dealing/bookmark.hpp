#pragma once

#include "randomizers/core/randomizer.hpp"

namespace drought {

/// A place in a seed's sequence. Since that never changes, neither need this, whatever becomes of
/// the dealers' insides.
struct Bookmark {
  Seed seed = 0;
  std::uint64_t dealt = 0;
};

/// Returns "drought-dealer FORMAT SEED DEALT CHECK". For a script, the format says which arithmetic
/// it deals under. The check covers the seed, the place, the name and the first pieces.
std::string bookmark_text(const Randomizer& randomizer, const Bookmark& bookmark);

/// Such a text, once it has been read.
class SavedDealer {
 public:
  /// Throws BadInput if the text is something else, or is from a newer version.
  explicit SavedDealer(std::string_view text);

  bool has_other_math_than(const Randomizer& randomizer) const;
  /// Throws BadInput if the text is damaged, or is not from this randomizer.
  Bookmark bookmark_in(const Randomizer& randomizer) const;

 private:
  int format_ = 0;
  Bookmark bookmark_;
  std::uint64_t check_ = 0;
  bool whole_ = false;
};

}  // namespace drought
