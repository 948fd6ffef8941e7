#include "randomizers/audit/checks.hpp"

#include <algorithm>
#include <numbers>
#include <set>

namespace drought::audit {
namespace {

using Kind = Misfit::Kind;

struct Rule {
  /// A misfit counts only if its chance is below this significance level.
  double level;
  /// Misfits that a player can check by hand rank higher: this multiplies the log of the chance.
  double priority;
};

/// Each level times the number of checks of its kind adds up, over all kinds, to 0.5 %. That bounds
/// how often an honest game is accused.
constexpr Rule rule_for(Kind kind) {
  switch (kind) {
    case Kind::count: return {1e-4, 3};      // 14 checks
    case Kind::repeats: return {2.5e-4, 2};  // 2 checks
    case Kind::place: return {4e-6, 2};      // 252 checks for a bag of seven
    case Kind::drought: return {1e-4, 1.5};  // 7 checks
    case Kind::waits: return {1e-5, 1};      // 64 checks
    case Kind::follows: return {3e-6, 1};    // 98 checks
    case Kind::lost:
    case Kind::added: return {5e-4, 2};  // 14 checks, only where there are slips
    case Kind::timing: break;            // 14 checks
  }
  return {5e-5, 0.5};
}

/// Returns true for J mistaken for L, or S for Z, which honest people do again and again.
bool is_mirror_image(const Slip& slip) {
  if (slip.kind != Slip::Kind::wrong || !slip.lost) return false;
  const std::string pair{tetrominoes.letter(slip.piece), tetrominoes.letter(*slip.lost)};
  return pair == "JL" || pair == "LJ" || pair == "SZ" || pair == "ZS";
}

class Checks {
 public:
  Checks(const Candidate& candidate, double strictness)
      : candidate_(candidate), strictness_(strictness) {}

  std::vector<Misfit> found() && { return std::move(found_); }

  /// Checks each piece's count. A slip, or a piece left in hold, may have changed it by one.
  void counts(const Findings& findings) {
    const Model& model = *candidate_.model;
    const auto leeway = static_cast<double>(
        candidate_.slips.size() + (findings.order == Order::placed ? findings.lengths.size() : 0));
    for (Symbol piece = 0; piece < Tracker::pieces; ++piece) {
      const auto distribution =
          model.counts->distribution(model, piece, findings.lengths, candidate_.from_start);
      if (!distribution) continue;
      const auto count = static_cast<double>(findings.tally.counts[piece]);
      keep({Kind::count, piece, findings.tally.counts[piece], distribution->mean,
            tail_chance(*distribution,
                        std::clamp(distribution->mean, count - leeway, count + leeway))});
    }
  }

  /// Checks for slips that all fall on one piece, which a person's slips would not.
  void slips() {
    for (Symbol piece = 0; piece < Tracker::pieces; ++piece) {
      std::uint64_t lost = 0;
      std::uint64_t added = 0;
      for (const Slip& slip : candidate_.slips) {
        if (slip.culprit() == piece && !is_mirror_image(slip))
          ++(slip.kind == Slip::Kind::extra ? added : lost);
      }
      share_of_slips({Kind::lost, piece}, lost);
      share_of_slips({Kind::added, piece}, added);
    }
  }

  void neighbours(const Predictions& predictions) {
    Trials repeats;
    for (Symbol piece = 0; piece < Tracker::pieces; ++piece) {
      repeats += predictions.after[piece][piece];
      for (Symbol previous = 0; previous < Tracker::pieces; ++previous)
        check({.kind = Kind::follows, .piece = piece, .previous = previous},
              predictions.after[previous][piece]);
    }
    check({Kind::repeats}, repeats);
  }

  void waits(const Predictions& predictions) {
    for (Symbol piece = 0; piece < Tracker::pieces; ++piece)
      check({Kind::timing, piece}, predictions.after_wait(piece, 0));
    for (std::size_t band = 1; band < Predictions::waits.size(); ++band) {
      Misfit misfit{.kind = Kind::waits, .first = Predictions::waits[band]};
      check(misfit, predictions.any_after_wait[band]);
      for (Symbol piece = 0; piece < Tracker::pieces; ++piece) {
        misfit.piece = piece;
        check(misfit, predictions.after_wait(piece, band));
      }
    }
  }

  /// Checks each piece in every stretch of up to half a bag. A large bag is cut into sevenths.
  void places(const Predictions& predictions) {
    constexpr std::size_t most_parts = 9;
    const std::size_t size = predictions.at_place.size();
    const std::size_t parts = size <= most_parts ? size : Tracker::pieces;
    for (std::size_t first = 0; first < parts && predictions.bags > 0; ++first) {
      for (std::size_t end = first + 1; end <= std::min(parts, first + parts / 2); ++end)
        stretch_of_bag(predictions, first * size / parts, end * size / parts);
    }
  }

 private:
  /// Treats each copy of a piece as falling in the stretch independently. That is exact for a piece
  /// with one copy, and otherwise overstates the variance, which is the safe side.
  void stretch_of_bag(const Predictions& predictions, std::size_t first, std::size_t end) {
    const Tracker::Bag bag = *candidate_.model->tracker->bag();
    for (Symbol piece = 0; piece < Tracker::pieces; ++piece) {
      const std::size_t copies = std::min<std::size_t>(bag.most[piece], end - first);
      if (copies == 0) continue;
      std::uint64_t came = 0;
      for (std::size_t place = first; place < end; ++place)
        came += predictions.at_place[place][piece];
      Trials trials;
      trials.add(Trials::Chance(bag.shares[piece] * (end - first) / copies),
                 predictions.bags * copies, came);
      check({.kind = Kind::place, .piece = piece, .first = first + 1, .last = end}, trials);
    }
  }

  /// Checks a piece that has more than its share of the slips. Having fewer accuses nobody.
  void share_of_slips(const Misfit& misfit, std::uint64_t hits) {
    if (hits * Tracker::pieces <= candidate_.slips.size()) return;
    Trials trials;
    trials.add(Trials::Chance(1.0 / Tracker::pieces), candidate_.slips.size(), hits);
    check(misfit, trials);
  }

  void check(Misfit misfit, const Trials& trials) {
    const CountDistribution distribution = trials.distribution();
    misfit.observed = trials.observed();
    misfit.expected = distribution.mean;
    misfit.trials = trials.trials();
    misfit.chance = tail_chance(distribution, static_cast<double>(misfit.observed));
    keep(misfit);
  }

  void keep(Misfit misfit) {
    misfit.model = candidate_.model;
    if (misfit.chance * strictness_ < rule_for(misfit.kind).level) found_.push_back(misfit);
  }

  const Candidate& candidate_;
  double strictness_;
  std::vector<Misfit> found_;
};

/// Returns how many standard deviations from its mean a normal variable has this chance of passing.
double deviations_for(double chance) {
  double deviations = 0;
  while (std::erfc(deviations / std::numbers::sqrt2) / 2 > chance) deviations += 0.01;
  return deviations;
}

}  // namespace

void rank_misfits(std::vector<Misfit>& misfits) {
  // In a long recording many chances are too small for a double, and the size of the gap decides.
  std::ranges::stable_sort(misfits, {}, [](const Misfit& one) {
    const double gap = std::abs(std::log((one.observed + 1.0) / (one.expected + 1)));
    return std::pair(rule_for(one.kind).priority * std::log(one.chance + 1e-300), -gap);
  });
}

std::vector<Misfit> misfits_of(const Candidate& candidate, const Findings& findings,
                               const Predictions& predictions, double strictness) {
  Checks checks(candidate, strictness);
  checks.counts(findings);
  checks.slips();
  checks.neighbours(predictions);
  checks.waits(predictions);
  checks.places(predictions);
  std::vector<Misfit> all = std::move(checks).found();
  rank_misfits(all);
  std::set<std::optional<Symbol>> named;
  std::vector<Misfit> kept;
  for (const Misfit& one : all) {
    if (named.insert(one.piece).second) kept.push_back(one);
  }
  return kept;
}

std::optional<Misfit> drought_misfit(const Candidate& candidate, const Findings& findings,
                                     Symbol piece, double chance, double strictness) {
  const Model& model = *candidate.model;
  if (chance * strictness >= rule_for(Kind::drought).level) return std::nullopt;
  constexpr std::array<std::uint64_t, 1> one_piece{1};
  const auto share = model.counts->distribution(model, piece, one_piece, false);
  if (!share || share->mean < 1e-9) return std::nullopt;
  return Misfit{.kind = Kind::drought,
                .piece = piece,
                .observed = findings.tally.droughts[piece].max,
                .expected = 1 / share->mean - 1,
                .chance = chance,
                .model = &model};
}

std::optional<BlindSpot> blind_spot_of(const Predictions& predictions, double strictness) {
  const double deviations = deviations_for(rule_for(Kind::timing).level / strictness);
  for (Symbol piece = 0; piece < Tracker::pieces; ++piece) {
    const Trials trials = predictions.after_wait(piece, 0);
    if (trials.distribution().variance > 1e-6)
      return BlindSpot{piece, trials.least_share_noticed(deviations)};
  }
  return std::nullopt;
}

}  // namespace drought::audit
