#include "randomizers/audit/belief.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>
#include <utility>

#include "randomizers/core/progress.hpp"

namespace drought::audit {
namespace {

using Sampled = Tracker::Sampled;

/// A Tolerance is the chance of each kind of slip at a piece, and the least weight that is kept.
struct Tolerance {
  double slip_chance;
  double least_share;
};
constexpr Tolerance tolerance_of(Belief::Slips allowed) {
  return allowed == Belief::Slips::many ? Tolerance{1e-2, 1e-5} : Tolerance{1e-3, 1e-7};
}

/// This many pieces rule out most of the starting states. Until then few particles can be dropped.
constexpr std::uint64_t opening = 12;

/// Hold leaves far more in doubt, so fewer particles can be kept than without it.
constexpr std::size_t most_through_hold = 256;
constexpr std::size_t most_accounts = 2000;

/// Returns how many particles to resample. A long recording tells dealers apart with far fewer.
std::size_t crowd(std::uint64_t seen) {
  if (seen < opening) return 1024;
  return seen < 1024 ? 128 : 48;
}

bool has_fixed_bag(const Tracker& tracker) {
  const std::optional<Tracker::Bag> bag = tracker.bag();
  return bag && std::reduce(bag->most.begin(), bag->most.end()) == bag->size;
}

}  // namespace

Belief::Belief(const Tracker& tracker, std::span<const Tracker::Lead> start, Order order)
    : tracker_(&tracker),
      start_(start),
      order_(order),
      most_(order == Order::dealt ? most_accounts : most_through_hold),
      sampled_(tracker.sampled()),
      estimated_(sampled_ == Sampled::every_step ||
                 (sampled_ == Sampled::start && (start.size() > 1 || !tracker.fresh()))),
      knows_lost_pieces_(order == Order::dealt && has_fixed_bag(tracker)) {}

/// Each starting state may go with any piece in hold now, and any that was in hold at first.
void Belief::follow_all_if_few() {
  const std::size_t all = start_.size() * (Tracker::pieces + 1) * (Tracker::pieces + 1);
  constexpr std::size_t few = 4096;
  if (order_ == Order::placed && all <= few) most_ = std::max(most_, all);
}

/// Makes the first particles. Hold is as likely to be empty as not, and may have any piece.
void Belief::begin() {
  guesses_.reserve(start_.size());
  for (const Tracker::Lead& lead : start_)
    guesses_.push_back({lead.point, lead.chance, lead.chance});
  if (order_ == Order::dealt) return;
  thin_out(most_through_hold);
  for (const Guess& guess : std::exchange(guesses_, {})) {
    guesses_.push_back(guess.scaled(0.5));
    for (Symbol held = 0; held < Tracker::pieces; ++held)
      guesses_.emplace_back(guess.scaled(0.5 / Tracker::pieces)).held = held;
  }
}

void Belief::deal(const Guess& guess, Wanted wanted, Guesses& out) {
  leads_.clear();
  if (wanted.piece == Tracker::any) {
    tracker_->follow_any(guess.point, bits_, leads_);
  } else {
    tracker_->follow(guess.point, wanted.piece, bits_, leads_);
  }
  for (const Tracker::Lead& lead : leads_) {
    if (wanted.except != nothing && lead.piece == wanted.except) continue;
    Guess& next = out.emplace_back(guess);
    next.point = lead.point;
    next.last_dealt = lead.piece;
    next.weight = guess.weight * lead.chance;
    next.likeliest = guess.likeliest * lead.chance;
  }
}

/// The player places the piece that was dealt, or holds it and places the one that was held. If
/// there is none, the next is dealt. The chance of holding is learnt as the game goes.
void Belief::place(const Guess& guess, Wanted wanted, Guesses& out) {
  if (order_ == Order::dealt) {
    deal(guess, wanted, out);
    return;
  }
  const double habit = (swaps_ + 1) / (static_cast<double>(seen_) + 2);
  Guess straight = guess.scaled(1 - habit);
  straight.swapped = false;
  deal(straight, wanted, out);

  const bool fits =
      wanted.piece == Tracker::any ? guess.held != wanted.except : guess.held == wanted.piece;
  if (guess.held != nothing && !fits) return;
  Guess swapped = guess.scaled(habit);
  swapped.swapped = true;
  after_holding_.clear();
  for (swapped.held = 0; swapped.held < Tracker::pieces; ++swapped.held)
    deal(swapped, {swapped.held}, guess.held == nothing ? after_holding_ : out);
  for (const Guess& holding : after_holding_) deal(holding, wanted, out);
}

void Belief::slip(const Guess& guess, Symbol piece, Slips allowed) {
  const Tolerance tolerance = tolerance_of(allowed);
  if (guess.slips == few_slips || guess.weight * tolerance.slip_chance < tolerance.least_share)
    return;
  const auto slipped = [&](Slip::Kind kind, double chance) {
    Guess next = guess.scaled(tolerance.slip_chance * chance);
    slip_links_.push_back({{seen_, kind, piece}, guess.last_slip});
    next.last_slip = slip_links_.size() - 1;
    next.slips += allowed == Slips::few ? 1 : 0;
    return next;
  };
  next_.push_back(slipped(Slip::Kind::extra, 1.0 / Tracker::pieces));
  after_a_gap_.clear();
  place(slipped(Slip::Kind::missing, 1), {}, after_a_gap_);
  name_lost_pieces(after_a_gap_);
  for (const Guess& later : after_a_gap_) place(later, {piece}, next_);
  const std::size_t first_wrong = next_.size();
  place(slipped(Slip::Kind::wrong, 1.0 / (Tracker::pieces - 1)), {.except = piece}, next_);
  name_lost_pieces(std::span(next_).subspan(first_wrong));
}

void Belief::name_lost_pieces(std::span<Guess> slipped) {
  if (!knows_lost_pieces_) return;
  for (Guess& guess : slipped) {
    SlipLink link = slip_links_[guess.last_slip];
    link.slip.lost = guess.last_dealt;
    guess.last_slip = slip_links_.size();
    slip_links_.push_back(link);
  }
}

/// Merges particles that have reached the same state, and keeps the slips of the likeliest.
void Belief::merge() {
  guesses_.clear();
  const std::size_t size = std::bit_ceil(2 * next_.size());
  slots_.assign(size, UINT32_MAX);
  for (const Guess& guess : next_) {
    const auto [a, b, c] = guess.point.words;
    std::size_t slot =
        RandomBits::mix(a + 0x9E3779B97F4A7C15 * (b + 31 * c + 64 * guess.slips + guess.held));
    while (slots_[slot &= size - 1] != UINT32_MAX && !guesses_[slots_[slot]].meets(guess)) ++slot;
    if (slots_[slot] == UINT32_MAX) {
      slots_[slot] = guesses_.size();
      guesses_.push_back(guess);
      continue;
    }
    Guess& kept = guesses_[slots_[slot]];
    kept.weight += guess.weight;
    if (std::tie(guess.likeliest, guess.last_slip) > std::tie(kept.likeliest, kept.last_slip)) {
      kept.likeliest = guess.likeliest;
      kept.last_slip = guess.last_slip;
    }
  }
}

/// Does systematic resampling, once the weights have grown uneven or their number has changed.
void Belief::resample() {
  const std::size_t size = crowd(seen_);
  double squares = 0;
  for (const Guess& guess : next_) squares += guess.weight * guess.weight;
  if (next_.size() == size && squares * static_cast<double>(size) < 1.5) {
    std::swap(guesses_, next_);
    return;
  }
  guesses_.clear();
  const double step = 1.0 / static_cast<double>(size);
  double ahead = fraction(bits_) * step;
  for (const Guess& guess : next_) {
    ahead -= guess.weight;
    while (ahead < 0 && guesses_.size() < size) {
      guesses_.push_back(guess.scaled(step / guess.weight));
      ahead += step;
    }
  }
}

/// Keeps the heavy particles, and a sample of the light ones that stands for them all. Merely
/// dropping the light ones would understate the likelihood.
void Belief::thin_out(std::size_t most) {
  if (guesses_.size() <= most) return;
  estimated_ = true;
  const double step = 1.0 / static_cast<double>(most);
  double ahead = fraction(bits_) * step;
  next_.clear();
  for (const Guess& guess : guesses_) {
    ahead -= std::min(guess.weight, step);
    if (ahead >= 0) continue;
    ahead += step;
    next_.push_back(guess.scaled(std::max(step / guess.weight, 1.0)));
  }
  std::swap(guesses_, next_);
}

void Belief::prune(Slips allowed) {
  if (allowed == Slips::none) {
    const std::size_t in_the_opening = order_ == Order::placed ? 8 * most_ : 100 * most_;
    thin_out(seen_ < opening ? in_the_opening : most_);
    return;
  }
  const double least = tolerance_of(allowed).least_share;
  std::erase_if(guesses_, [&](const Guess& guess) {
    return guess.last_slip != no_slip && guess.weight < least;
  });
  if (guesses_.size() <= most_) return;
  std::ranges::nth_element(guesses_, guesses_.begin() + most_, std::greater{}, &Guess::weight);
  guesses_.resize(most_);
}

bool Belief::see(Symbol piece, Slips allowed) {
  if (seen_++ == 0 && guesses_.empty()) begin();
  next_.clear();
  for (const Guess& guess : guesses_) {
    place(guess, {piece}, next_);
    if (allowed != Slips::none) slip(guess, piece, allowed);
  }
  if (next_.empty()) return false;
  double total = 0;
  for (const Guess& guess : next_) total += guess.weight;
  // Many slips add up to a real chance, which must be taken from the paths without a slip.
  likelihood_.times(allowed == Slips::many ? total / (1 + 3 * tolerance_of(allowed).slip_chance)
                                           : total);
  const double whole = 1 / total;
  for (Guess& guess : next_) {
    // A particle that is merely very unlikely must stay possible.
    guess.weight = std::max(guess.weight * whole, 1e-150);
    guess.likeliest = std::max(guess.likeliest * whole, 1e-150);
    if (guess.swapped) swaps_ += guess.weight;
  }
  if (next_.size() > 100)
    report_progress({Activity::auditing, 30.0 * static_cast<double>(next_.size())});

  if (draws()) {
    resample();
  } else if (next_.size() == 1) {
    std::swap(guesses_, next_);
  } else {
    merge();
    prune(allowed);
  }
  return !guesses_.empty();
}

Tracker::Chances Belief::predict() {
  if (seen_ == 0 && guesses_.empty()) begin();
  Tracker::Chances chances{};
  double total = 0;
  for (const Guess& guess : guesses_) {
    const Tracker::Chances own = tracker_->predict(guess.point, leads_);
    for (int piece = 0; piece < Tracker::pieces; ++piece)
      chances[piece] += guess.weight * own[piece];
    total += guess.weight;
  }
  for (double& chance : chances) chance /= total;
  return chances;
}

bool Belief::at_start_of_bag(double chance) const {
  const std::optional<Tracker::Point> full = tracker_->fresh();
  return std::ranges::any_of(
      guesses_, [&](const Guess& guess) { return guess.weight > chance && guess.point == full; });
}

std::vector<Slip> Belief::slips_up_to(std::uint32_t last) const {
  std::vector<Slip> found;
  for (auto at = last; at != no_slip; at = slip_links_[at].earlier)
    found.push_back(slip_links_[at].slip);
  std::ranges::reverse(found);
  return found;
}

std::vector<Slip> Belief::slips() const {
  return slips_up_to(std::ranges::max(guesses_, {}, &Guess::likeliest).last_slip);
}

void Belief::tidy() {
  std::vector<SlipLink> kept;
  for (Guess& guess : guesses_) {
    for (const Slip& one : slips_up_to(std::exchange(guess.last_slip, no_slip))) {
      kept.push_back({one, guess.last_slip});
      guess.last_slip = kept.size() - 1;
    }
  }
  slip_links_ = std::move(kept);
  next_.clear();
}

}  // namespace drought::audit
