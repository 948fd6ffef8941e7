#pragma once

#include <algorithm>
#include <span>

#include "randomizers/core/alphabet.hpp"

namespace drought {

/// One seed's endless sequence. How it is read, by the piece or by the block, changes nothing.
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

  /// The next pieces, as many as suits the dealer. They stay valid until the next call.
  virtual std::span<const Symbol> next_batch() = 0;

  std::span<const Symbol> ready_;
  /// What Randomizer::save needs.
  std::size_t maker_ = 0;
  std::uint64_t first_seed_ = 0;
  std::uint64_t dealt_ = 0;
};

}  // namespace drought
