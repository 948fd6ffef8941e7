#include "randomizers/exact/piece_view.hpp"

#include <bit>

#include "randomizers/language/message.hpp"

namespace drought {

PieceView::PieceView(const Chain& chain, Wanted wanted)
    : chain_(&chain), namings_{static_cast<std::uint32_t>(wanted.set.to_ulong())} {
  constexpr double most_edges = 5e7;
  numbers_[namings_[0]] = 0;
  // Swapping each piece with the first of its group leads, in the end, to every renaming.
  for (; naming_count_ < namings_.size(); ++naming_count_) {
    for (int piece = 0; piece < chain.symbols(); ++piece) {
      const std::uint32_t both = 1U << piece | 1U << chain.alike().of(piece);
      if (std::popcount(both) == 1 || std::popcount(namings_[naming_count_] & both) != 1) continue;
      if (numbers_.try_emplace(namings_[naming_count_] ^ both, namings_.size()).second)
        namings_.push_back(namings_[naming_count_] ^ both);
    }
    if (wanted.set.count() > 1 &&
        static_cast<double>(namings_.size()) * chain.edge_count() > most_edges)
      throw OutOfReach(
          tr("this set of symbols has too many states to solve; ask about a smaller one"));
  }
  for (Node naming = 0; naming < naming_count_; ++naming) {
    for (const Renaming& renaming : chain.renamings())
      next_naming_.push_back(naming_after(naming, renaming));
  }
}

PieceView::Node PieceView::naming_after(Node naming, const Renaming& renaming) const {
  std::uint32_t after = 0;
  for (std::uint32_t rest = namings_[naming]; rest != 0; rest &= rest - 1)
    after |= 1U << renaming(std::countr_zero(rest));
  return numbers_.at(after);
}

}  // namespace drought
