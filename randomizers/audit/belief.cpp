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
constexpr std::size_t most_particles = 2000;

/// Returns how many particles to resample. A long recording tells dealers apart with far fewer.
std::size_t particle_count(std::uint64_t seen) {
  if (seen < opening) return 1024;
  return seen < 1024 ? 128 : 48;
}

bool has_fixed_bag(const Tracker& tracker) {
  const std::optional<Tracker::Bag> bag = tracker.bag();
  return bag && std::reduce(bag->most.begin(), bag->most.end()) == bag->size;
}

}  // namespace

Belief::Belief(const Tracker& tracker, std::span<const Tracker::Branch> start, Order order)
    : tracker_(&tracker),
      start_(start),
      order_(order),
      most_(order == Order::dealt ? most_particles : most_through_hold),
      sampled_(tracker.sampled()),
      estimated_(sampled_ == Sampled::every_step ||
                 (sampled_ == Sampled::start && (start.size() > 1 || !tracker.initial()))),
      knows_lost_pieces_(order == Order::dealt && has_fixed_bag(tracker)) {}

/// Each starting state may go with any piece in hold now, and any that was in hold at first.
void Belief::follow_all_if_few() {
  const std::size_t all = start_.size() * (Tracker::pieces + 1) * (Tracker::pieces + 1);
  constexpr std::size_t few = 4096;
  if (order_ == Order::placed && all <= few) most_ = std::max(most_, all);
}

/// Makes the first particles. Hold is as likely to be empty as not, and may have any piece.
void Belief::begin() {
  particles_.reserve(start_.size());
  for (const Tracker::Branch& branch : start_)
    particles_.push_back({branch.packed, branch.chance, branch.chance});
  if (order_ == Order::dealt) return;
  thin_out(most_through_hold);
  for (const Particle& particle : std::exchange(particles_, {})) {
    particles_.push_back(particle.scaled(0.5));
    for (Symbol held = 0; held < Tracker::pieces; ++held)
      particles_.emplace_back(particle.scaled(0.5 / Tracker::pieces)).held = held;
  }
}

void Belief::deal(const Particle& particle, PieceFilter wanted, Particles& out) {
  branches_.clear();
  if (wanted.piece == Tracker::any) {
    tracker_->follow_any(particle.packed, bits_, branches_);
  } else {
    tracker_->follow(particle.packed, wanted.piece, bits_, branches_);
  }
  for (const Tracker::Branch& branch : branches_) {
    if (wanted.except != nothing && branch.piece == wanted.except) continue;
    Particle& next = out.emplace_back(particle);
    next.packed = branch.packed;
    next.last_dealt = branch.piece;
    next.weight = particle.weight * branch.chance;
    next.likeliest = particle.likeliest * branch.chance;
  }
}

/// The player places the piece that was dealt, or holds it and places the one that was held. If
/// there is none, the next is dealt. The chance of holding is learnt as the game goes.
void Belief::place(const Particle& particle, PieceFilter wanted, Particles& out) {
  if (order_ == Order::dealt) {
    deal(particle, wanted, out);
    return;
  }
  const double habit = (swaps_ + 1) / (static_cast<double>(seen_) + 2);
  Particle straight = particle.scaled(1 - habit);
  straight.swapped = false;
  deal(straight, wanted, out);

  const bool fits =
      wanted.piece == Tracker::any ? particle.held != wanted.except : particle.held == wanted.piece;
  if (particle.held != nothing && !fits) return;
  Particle swapped = particle.scaled(habit);
  swapped.swapped = true;
  after_holding_.clear();
  for (swapped.held = 0; swapped.held < Tracker::pieces; ++swapped.held)
    deal(swapped, {swapped.held}, particle.held == nothing ? after_holding_ : out);
  for (const Particle& holding : after_holding_) deal(holding, wanted, out);
}

void Belief::slip(const Particle& particle, Symbol piece, Slips allowed) {
  const Tolerance tolerance = tolerance_of(allowed);
  if (particle.slips == few_slips ||
      particle.weight * tolerance.slip_chance < tolerance.least_share)
    return;
  const auto slipped = [&](Slip::Kind kind, double chance) {
    Particle next = particle.scaled(tolerance.slip_chance * chance);
    slip_links_.push_back({{seen_, kind, piece}, particle.last_slip});
    next.last_slip = slip_links_.size() - 1;
    next.slips += allowed == Slips::few ? 1 : 0;
    return next;
  };
  next_.push_back(slipped(Slip::Kind::extra, 1.0 / Tracker::pieces));
  after_a_gap_.clear();
  place(slipped(Slip::Kind::missing, 1), {}, after_a_gap_);
  name_lost_pieces(after_a_gap_);
  for (const Particle& later : after_a_gap_) place(later, {piece}, next_);
  const std::size_t first_wrong = next_.size();
  place(slipped(Slip::Kind::wrong, 1.0 / (Tracker::pieces - 1)), {.except = piece}, next_);
  name_lost_pieces(std::span(next_).subspan(first_wrong));
}

void Belief::name_lost_pieces(std::span<Particle> slipped) {
  if (!knows_lost_pieces_) return;
  for (Particle& particle : slipped) {
    SlipLink link = slip_links_[particle.last_slip];
    link.slip.lost = particle.last_dealt;
    particle.last_slip = slip_links_.size();
    slip_links_.push_back(link);
  }
}

/// Merges particles that have reached the same state, and keeps the slips of the likeliest.
void Belief::merge() {
  particles_.clear();
  const std::size_t size = std::bit_ceil(2 * next_.size());
  slots_.assign(size, UINT32_MAX);
  for (const Particle& particle : next_) {
    const auto [a, b, c] = particle.packed.words;
    std::size_t slot = RandomBits::mix(a + 0x9E3779B97F4A7C15 *
                                               (b + 31 * c + 64 * particle.slips + particle.held));
    while (slots_[slot &= size - 1] != UINT32_MAX && !particles_[slots_[slot]].same_state(particle))
      ++slot;
    if (slots_[slot] == UINT32_MAX) {
      slots_[slot] = particles_.size();
      particles_.push_back(particle);
      continue;
    }
    Particle& kept = particles_[slots_[slot]];
    kept.weight += particle.weight;
    if (std::tie(particle.likeliest, particle.last_slip) >
        std::tie(kept.likeliest, kept.last_slip)) {
      kept.likeliest = particle.likeliest;
      kept.last_slip = particle.last_slip;
    }
  }
}

/// Does systematic resampling, once the weights have grown uneven or their number has changed.
void Belief::resample() {
  const std::size_t size = particle_count(seen_);
  double squares = 0;
  for (const Particle& particle : next_) squares += particle.weight * particle.weight;
  if (next_.size() == size && squares * static_cast<double>(size) < 1.5) {
    std::swap(particles_, next_);
    return;
  }
  particles_.clear();
  const double step = 1.0 / static_cast<double>(size);
  double ahead = fraction(bits_) * step;
  for (const Particle& particle : next_) {
    ahead -= particle.weight;
    while (ahead < 0 && particles_.size() < size) {
      particles_.push_back(particle.scaled(step / particle.weight));
      ahead += step;
    }
  }
}

/// Keeps the heavy particles, and a sample of the light ones that stands for them all. Merely
/// dropping the light ones would understate the likelihood.
void Belief::thin_out(std::size_t most) {
  if (particles_.size() <= most) return;
  estimated_ = true;
  const double step = 1.0 / static_cast<double>(most);
  double ahead = fraction(bits_) * step;
  next_.clear();
  for (const Particle& particle : particles_) {
    ahead -= std::min(particle.weight, step);
    if (ahead >= 0) continue;
    ahead += step;
    next_.push_back(particle.scaled(std::max(step / particle.weight, 1.0)));
  }
  std::swap(particles_, next_);
}

void Belief::prune(Slips allowed) {
  if (allowed == Slips::none) {
    const std::size_t in_the_opening = order_ == Order::placed ? 8 * most_ : 100 * most_;
    thin_out(seen_ < opening ? in_the_opening : most_);
    return;
  }
  const double least = tolerance_of(allowed).least_share;
  std::erase_if(particles_, [&](const Particle& particle) {
    return particle.last_slip != no_slip && particle.weight < least;
  });
  if (particles_.size() <= most_) return;
  std::ranges::nth_element(particles_, particles_.begin() + most_, std::greater{},
                           &Particle::weight);
  particles_.resize(most_);
}

bool Belief::see(Symbol piece, Slips allowed) {
  if (seen_++ == 0 && particles_.empty()) begin();
  next_.clear();
  for (const Particle& particle : particles_) {
    place(particle, {piece}, next_);
    if (allowed != Slips::none) slip(particle, piece, allowed);
  }
  if (next_.empty()) return false;
  double total = 0;
  for (const Particle& particle : next_) total += particle.weight;
  // Many slips add up to a real chance, which must be taken from the paths without a slip.
  likelihood_.times(allowed == Slips::many ? total / (1 + 3 * tolerance_of(allowed).slip_chance)
                                           : total);
  const double whole = 1 / total;
  for (Particle& particle : next_) {
    // A particle that is merely very unlikely must stay possible.
    particle.weight = std::max(particle.weight * whole, 1e-150);
    particle.likeliest = std::max(particle.likeliest * whole, 1e-150);
    if (particle.swapped) swaps_ += particle.weight;
  }
  if (next_.size() > 100)
    report_progress({Activity::auditing, 30.0 * static_cast<double>(next_.size())});

  if (resamples()) {
    resample();
  } else if (next_.size() == 1) {
    std::swap(particles_, next_);
  } else {
    merge();
    prune(allowed);
  }
  return !particles_.empty();
}

Tracker::Chances Belief::predict() {
  if (seen_ == 0 && particles_.empty()) begin();
  Tracker::Chances chances{};
  double total = 0;
  for (const Particle& particle : particles_) {
    const Tracker::Chances own = tracker_->predict(particle.packed, branches_);
    for (int piece = 0; piece < Tracker::pieces; ++piece)
      chances[piece] += particle.weight * own[piece];
    total += particle.weight;
  }
  for (double& chance : chances) chance /= total;
  return chances;
}

bool Belief::at_start_of_bag(double chance) const {
  const std::optional<Tracker::PackedState> full = tracker_->initial();
  return std::ranges::any_of(particles_, [&](const Particle& particle) {
    return particle.weight > chance && particle.packed == full;
  });
}

std::vector<Slip> Belief::slips_up_to(std::uint32_t last) const {
  std::vector<Slip> found;
  for (auto at = last; at != no_slip; at = slip_links_[at].earlier)
    found.push_back(slip_links_[at].slip);
  std::ranges::reverse(found);
  return found;
}

std::vector<Slip> Belief::slips() const {
  return slips_up_to(std::ranges::max(particles_, {}, &Particle::likeliest).last_slip);
}

void Belief::tidy() {
  std::vector<SlipLink> kept;
  for (Particle& particle : particles_) {
    for (const Slip& one : slips_up_to(std::exchange(particle.last_slip, no_slip))) {
      kept.push_back({one, particle.last_slip});
      particle.last_slip = kept.size() - 1;
    }
  }
  slip_links_ = std::move(kept);
  next_.clear();
}

}  // namespace drought::audit
