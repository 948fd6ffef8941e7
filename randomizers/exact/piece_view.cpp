#include "randomizers/exact/piece_view.hpp"

#include <bit>

namespace drought {

PieceView::PieceView(const Chain& chain, Wanted wanted)
    : chain_(&chain), guises_{static_cast<std::uint32_t>(wanted.set.to_ulong())} {
  constexpr double most_edges = 5e7;
  numbers_[guises_[0]] = 0;
  // Swapping each piece with the first of its group leads, in the end, to every renaming.
  for (; names_ < guises_.size(); ++names_) {
    for (int piece = 0; piece < chain.symbols(); ++piece) {
      const std::uint32_t both = 1U << piece | 1U << chain.alike().of(piece);
      if (std::popcount(both) == 1 || std::popcount(guises_[names_] & both) != 1) continue;
      if (numbers_.try_emplace(guises_[names_] ^ both, guises_.size()).second)
        guises_.push_back(guises_[names_] ^ both);
    }
    if (wanted.set.count() > 1 &&
        static_cast<double>(guises_.size()) * chain.edge_count() > most_edges)
      throw OutOfReach("this set of symbols has too many states to solve; ask about a smaller one");
  }
  for (Node guise = 0; guise < names_; ++guise) {
    for (const Renaming& renaming : chain.renamings())
      next_guise_.push_back(guise_after(guise, renaming));
  }
}

PieceView::Node PieceView::guise_after(Node guise, const Renaming& renaming) const {
  std::uint32_t after = 0;
  for (std::uint32_t rest = guises_[guise]; rest != 0; rest &= rest - 1)
    after |= 1U << renaming(std::countr_zero(rest));
  return numbers_.at(after);
}

}  // namespace drought
