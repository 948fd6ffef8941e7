#pragma once

#include <algorithm>
#include <span>

#include "randomizers/core/alphabet.hpp"

namespace drought {

/// A Dealer gives one seed's endless sequence, which is the same by the piece or by the block.
class Dealer {
 public:
  Dealer() = default;
  Dealer(const Dealer&) = delete;
  Dealer& operator=(const Dealer&) = delete;
  virtual ~Dealer() = default;

  Symbol next() {
    Symbol piece = 0;
    deal({&piece, 1});
    return piece;
  }

  void deal(std::span<Symbol> pieces) {
    while (!pieces.empty()) {
      if (ready_.empty()) ready_ = next_batch();
      const std::size_t count = std::min(pieces.size(), ready_.size());
      std::copy_n(ready_.begin(), count, pieces.begin());
      ready_ = ready_.subspan(count);
      pieces = pieces.subspan(count);
      dealt_ += count;
    }
  }

 private:
  friend class Randomizer;

  /// Returns as many more pieces as suits the dealer. They stay valid until the next call.
  virtual std::span<const Symbol> next_batch() = 0;

  std::span<const Symbol> ready_;
  /// Randomizer::save() reads these: the randomizer's hash, the seed and the pieces dealt so far.
  std::size_t maker_ = 0;
  std::uint64_t first_seed_ = 0;
  std::uint64_t dealt_ = 0;
};

}  // namespace drought
