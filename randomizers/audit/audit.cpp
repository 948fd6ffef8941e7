#include "randomizers/audit/audit.hpp"

#include <algorithm>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/long_run.hpp"
#include "randomizers/exact/solve.hpp"

namespace drought::audit {
namespace {

constexpr std::size_t worst_listed = 5;

bool same_long_run(const Figures& a, const Figures& b) {
  const auto close = [](double x, double y) { return std::abs(x - y) < 1e-9; };
  if (!a.entropy_bits || !b.entropy_bits || !close(*a.entropy_bits, *b.entropy_bits)) return false;
  for (int piece = 0; piece < tetrominoes.size(); ++piece) {
    if (!std::ranges::equal(a.pairs[piece], b.pairs[piece], close)) return false;
    for (std::size_t length = 0; length < 100; ++length) {
      if (!close(a.droughts[piece].share(length), b.droughts[piece].share(length))) return false;
    }
  }
  return true;
}

}  // namespace

Lineup::Lineup(const std::vector<Randomizer>& randomizers) {
  std::vector<Figures> solved;
  for (const Randomizer& randomizer : randomizers) {
    // The pieces of a large bag say little about its state, so a belief would hold every renaming.
    const bool large_bag = randomizer.bag_size() > 0 && randomizer.recipe().kind->renames();
    std::optional<Figures> figures = large_bag ? std::nullopt : try_to_solve(randomizer).figures;
    if (!figures) {
      unscored.push_back(randomizer.name());
      continue;
    }
    std::vector<std::string> same_as;
    for (std::size_t i = 0; i < suspects.size(); ++i) {
      if (!same_long_run(solved[i], *figures)) continue;
      same_as.push_back(suspects[i].randomizer.name());
      suspects[i].same_as.push_back(randomizer.name());
    }
    if (!same_as.empty() && is_builtin(randomizer)) continue;
    suspects.push_back(
        {randomizer, Belief(*randomizer.chain(), long_run(*randomizer.chain())), same_as});
    solved.push_back(std::move(*figures));
  }
}

Auditor::Auditor(const Lineup& lineup) : lineup_(lineup) {
  for (const Lineup::Suspect& suspect : lineup.suspects) fits_.emplace_back(suspect.start);
}

void Auditor::note_drought(Symbol piece) {
  std::vector<Drought>& worst = findings_.worst;
  const std::uint64_t length = meter_.drought(piece);
  if (length == 0 || (worst.size() == worst_listed && length <= worst.back().length)) return;
  worst.insert(std::ranges::upper_bound(worst, length, std::greater{}, &Drought::length),
               {piece, length, meter_.pieces() - length + 1});
  worst.resize(std::min(worst.size(), worst_listed));
}

void Auditor::add(std::span<const Symbol> pieces) {
  for (const Symbol piece : pieces) {
    note_drought(piece);
    meter_.add(piece);
    learner_.see(piece);
    stretch_.push_back(piece);
    if (stretch_.size() == Fit::stretch) fit_stretch();
  }
}

void Auditor::fit_stretch() {
  for (Fit& fit : fits_) fit.add(stretch_, previous_stretch_);
  std::swap(stretch_, previous_stretch_);
  stretch_.clear();
}

Findings Auditor::finish() {
  fit_stretch();
  for (int piece = 0; piece < tetrominoes.size(); ++piece) note_drought(piece);
  findings_.tally = meter_.tally();
  findings_.learner_log2_likelihood = learner_.log2_likelihood();
  for (std::size_t i = 0; i < fits_.size(); ++i) {
    Candidate& candidate = findings_.candidates.emplace_back(
        Candidate{&lineup_.suspects[i], fits_[i].first_impossible()});
    if (const Belief* belief = fits_[i].belief()) {
      candidate.log2_likelihood = belief->log2_likelihood();
      candidate.slips = belief->slips();
    }
  }
  std::ranges::stable_sort(findings_.candidates, std::greater{}, [](const Candidate& one) {
    // Rounded, so that equals keep their order.
    return std::pair(one.possible(), one.possible() ? std::round(*one.log2_likelihood * 1e6)
                                                    : *one.first_impossible);
  });
  return std::move(findings_);
}

}  // namespace drought::audit
