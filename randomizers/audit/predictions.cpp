#include "randomizers/audit/predictions.hpp"

#include "randomizers/core/progress.hpp"

namespace drought::audit {
namespace {

constexpr int all_pieces = Tracker::pieces;

/// Collects the pieces of each bag whose start is known.
class BagWatch {
 public:
  BagWatch(const Model& model, Predictions& predictions) : predictions_(predictions) {
    if (const auto bag = model.tracker->bag()) predictions.at_place.resize(bag->size);
  }

  /// Takes the belief as it is before the piece. Where the bags begin is soon all but certain,
  /// unless one piece is always at their edge, in which case either side of that piece will do.
  void see(const Belief& belief, Symbol piece) {
    const std::size_t size = predictions_.at_place.size();
    const double sure_enough = belief.seen() < 4 * size ? 0.9999 : 0.2;
    if (size == 0 || (open_.empty() && !belief.at_start_of_bag(sure_enough))) return;
    open_.push_back(piece);
  }
  /// Counts the bag if it is complete. Call this once the last piece has proved possible.
  void confirm() {
    if (open_.empty() || open_.size() < predictions_.at_place.size()) return;
    for (std::size_t place = 0; place < open_.size(); ++place)
      ++predictions_.at_place[place][open_[place]];
    ++predictions_.bags;
    open_.clear();
  }
  void lose_place() { open_.clear(); }

 private:
  Predictions& predictions_;
  std::vector<Symbol> open_;
};

std::size_t band_of(std::uint64_t wait) {
  return std::ranges::count_if(Predictions::waits,
                               [&](std::uint64_t least) { return wait >= least; }) -
         1;
}

void note(const Tracker::Chances& chances, const Predictions::PerPiece<std::uint64_t>& waited,
          std::optional<Symbol> previous, Symbol came, Predictions& predictions) {
  std::array<double, Predictions::waits.size()> by_band{};
  for (Symbol piece = 0; piece < all_pieces; ++piece) {
    const Trials::Chance chance(chances[piece]);
    const std::size_t band = band_of(waited[piece]);
    by_band[band] += chances[piece];
    predictions.in_wait[piece][band].add(chance, piece == came);
    if (previous) predictions.after[*previous][piece].add(chance, piece == came);
  }
  double waited_longer = 0;
  for (std::size_t band = by_band.size(); --band > 0;) {
    waited_longer += by_band[band];
    if (waited_longer > 0)
      predictions.any_after_wait[band].add(Trials::Chance(waited_longer),
                                           waited[came] >= Predictions::waits[band]);
  }
}

}  // namespace

void Predictions::add_game(const Model& model, std::span<const Symbol> game, bool from_start) {
  // A piece that is less likely than this shows a recording that began in a game's opening.
  constexpr double least_chance = 1e-7;
  Belief belief = model.belief(Order::dealt, from_start);
  BagWatch bag(model, *this);
  PerPiece<std::uint64_t> waited{};
  std::optional<Symbol> previous;
  for (const Symbol piece : game) {
    if (++pieces % 1024 == 0) report_progress({Activity::auditing, 100.0 * 1024});
    const Tracker::Chances chances = belief.predict();
    bag.see(belief, piece);
    if (belief.see(piece)) {
      if (chances[piece] > least_chance) note(chances, waited, previous, piece, *this);
      bag.confirm();
    } else {
      belief = model.belief(Order::dealt);
      bag.lose_place();
    }
    for (std::uint64_t& wait : waited) ++wait;
    waited[piece] = 0;
    previous = piece;
  }
}

Predictions& Predictions::operator+=(const Predictions& other) {
  pieces += other.pieces;
  bags += other.bags;
  at_place.resize(std::max(at_place.size(), other.at_place.size()));
  for (int piece = 0; piece < all_pieces; ++piece) {
    for (std::size_t band = 0; band < waits.size(); ++band)
      in_wait[piece][band] += other.in_wait[piece][band];
    for (int next = 0; next < all_pieces; ++next) after[piece][next] += other.after[piece][next];
    for (std::size_t place = 0; place < other.at_place.size(); ++place)
      at_place[place][piece] += other.at_place[place][piece];
  }
  for (std::size_t band = 0; band < waits.size(); ++band)
    any_after_wait[band] += other.any_after_wait[band];
  return *this;
}

Trials Predictions::after_wait(Symbol piece, std::size_t band) const {
  Trials all;
  for (const Trials& part : std::span(in_wait[piece]).subspan(band)) all += part;
  return all;
}

}  // namespace drought::audit
