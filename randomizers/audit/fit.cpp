#include "randomizers/audit/fit.hpp"

#include <algorithm>

namespace drought::audit {
namespace {

/// A fit is abandoned this many bits behind. Luck may explain 40 bits, and each slip 13.
constexpr double far_behind = 80;
constexpr std::uint64_t followed_whole = 128 * Fit::stretch;

}  // namespace

Fit::Status Fit::follow(std::span<const Symbol> pieces, Belief::Slips allowed, double pace) {
  const bool racing = now_.costly() || allowed != Belief::Slips::none;
  opening_.resize(std::min<std::uint64_t>(now_.seen(), opening));
  for (const Symbol piece : pieces) {
    if (!now_.see(piece, allowed)) return Status::broken;
    if (now_.seen() <= opening) opening_.push_back(now_.log2_likelihood());
    if (!racing || now_.seen() % 8 != 0) continue;
    lag_ = pace - rate();
    if (lag_ * static_cast<double>(now_.seen()) > far_behind) return Status::outpaced;
  }
  now_.tidy();
  return Status::following;
}

/// Far into a recording, a resampled belief follows only one chunk in twenty, which stands for the
/// rest. It takes some pieces to find its place again, and those are not scored.
void Fit::skim(std::span<const Symbol> pieces) {
  constexpr std::size_t lost = 64;
  if (skimmed_.pieces == 0) skimmed_.rate = rate();
  if (skimmed_.pieces % (20 * stretch) == 0 && pieces.size() == stretch) {
    Belief crowd = now_;
    for (const Symbol piece : pieces.first(lost)) crowd.see(piece);
    const double before = crowd.log2_likelihood();
    for (const Symbol piece : pieces.subspan(lost)) crowd.see(piece);
    skimmed_.rate = (crowd.log2_likelihood() - before) / (stretch - lost);
  }
  skimmed_.pieces += pieces.size();
  skimmed_.bits += skimmed_.rate * static_cast<double>(pieces.size());
}

bool Fit::add(std::span<const Symbol> pieces, double pace) {
  if (status_ != Status::following) return true;
  if (now_.draws() && now_.seen() >= followed_whole) {
    skim(pieces);
    return true;
  }
  Belief before = now_;
  status_ = follow(pieces, Belief::Slips::none, pace);
  if (status_ != Status::broken) {
    checkpoint_ = std::move(before);
    return true;
  }
  if (!first_impossible_) first_impossible_ = now_.seen();
  return false;
}

void Fit::mend(std::span<const Symbol> pieces, std::span<const Symbol> previous_stretch,
               double pace) {
  now_ = checkpoint_;
  if (follow(previous_stretch, Belief::Slips::few, pace) != Status::following) return;
  checkpoint_ = now_;
  if (follow(pieces, Belief::Slips::few, pace) == Status::following) status_ = Status::following;
}

}  // namespace drought::audit
