#include "randomizers/audit/fit.hpp"

#include <algorithm>

namespace drought::audit {
namespace {

/// A fit is abandoned this many bits behind. Luck may explain 40 bits, and each slip 13.
constexpr double far_behind = 80;
constexpr std::uint64_t followed_whole = 128 * Fit::chunk;

}  // namespace

Fit::Status Fit::follow(std::span<const Symbol> pieces, Belief::Slips allowed, double best_rate) {
  const bool may_abandon = now_.costly() || allowed != Belief::Slips::none;
  opening_.resize(std::min<std::uint64_t>(now_.seen(), opening));
  for (const Symbol piece : pieces) {
    if (!now_.see(piece, allowed)) return Status::ruled_out;
    if (now_.seen() <= opening) opening_.push_back(now_.log2_likelihood());
    if (!may_abandon || now_.seen() % 8 != 0) continue;
    lag_ = best_rate - rate();
    if (lag_ * static_cast<double>(now_.seen()) > far_behind) return Status::abandoned;
  }
  now_.tidy();
  return Status::following;
}

/// Far into a recording, a resampled belief follows only one chunk in twenty, which stands for the
/// rest. It takes some pieces to find its place again, and those are not scored.
void Fit::skim(std::span<const Symbol> pieces) {
  constexpr std::size_t lost = 64;
  if (skimmed_.pieces == 0) skimmed_.rate = rate();
  if (skimmed_.pieces % (20 * chunk) == 0 && pieces.size() == chunk) {
    Belief copy = now_;
    for (const Symbol piece : pieces.first(lost)) copy.see(piece);
    const double before = copy.log2_likelihood();
    for (const Symbol piece : pieces.subspan(lost)) copy.see(piece);
    skimmed_.rate = (copy.log2_likelihood() - before) / (chunk - lost);
  }
  skimmed_.pieces += pieces.size();
  skimmed_.bits += skimmed_.rate * static_cast<double>(pieces.size());
}

bool Fit::add(std::span<const Symbol> pieces, double best_rate) {
  if (status_ != Status::following) return true;
  if (now_.resamples() && now_.seen() >= followed_whole) {
    skim(pieces);
    return true;
  }
  Belief before = now_;
  status_ = follow(pieces, Belief::Slips::none, best_rate);
  if (status_ != Status::ruled_out) {
    checkpoint_ = std::move(before);
    return true;
  }
  if (!first_impossible_) first_impossible_ = now_.seen();
  return false;
}

void Fit::retry_with_slips(std::span<const Symbol> pieces, std::span<const Symbol> previous_chunk,
                           double best_rate) {
  now_ = checkpoint_;
  if (follow(previous_chunk, Belief::Slips::few, best_rate) != Status::following) return;
  checkpoint_ = now_;
  if (follow(pieces, Belief::Slips::few, best_rate) == Status::following)
    status_ = Status::following;
}

}  // namespace drought::audit
