#include "randomizers/audit/fit.hpp"

#include <algorithm>
#include <tuple>

namespace drought::audit {
namespace {

/// The chance of each kind of slip at each piece.
constexpr double slip_chance = 1e-3;
/// While slips are allowed, accounts with less than this share are dropped.
constexpr double least_share = 1e-7;
constexpr std::size_t most_accounts = 2000;

}  // namespace

Belief::Belief(const Chain& chain, const std::vector<double>& long_run) : chain_(&chain) {
  Guess guess;
  for (int piece = 0; piece < few_symbols; ++piece)
    guess.names[piece] = chain.renamed() ? unknown : piece;
  for (; guess.state < chain.states(); ++guess.state) {
    // States that only an opening passes through get a sliver, so that a fresh game is possible.
    guess.weight = guess.likeliest =
        long_run[guess.state] > 0 ? long_run[guess.state] : 1e-9 / chain.states();
    if (guess.state > 0 || !chain.renamed()) guesses_.push_back(guess);
  }
}

Belief::Guess Belief::after(Guess guess, const Edge& edge) const {
  guess.state = edge.to;
  guess.scale(edge.chance);
  if (!chain_->renamed()) return guess;
  for (Symbol& name : guess.names) name = name == unknown ? unknown : chain_->renaming(edge)(name);
  return guess;
}

void Belief::deal(const Guess& guess, Symbol piece) {
  const Groups& alike = chain_->alike();
  for (const Edge& edge : chain_->edges(guess.state)) {
    if (edge.symbol == guess.names[piece]) {
      next_.push_back(after(guess, edge));
    } else if (guess.names[piece] == unknown && alike.of(edge.symbol) == alike.of(piece) &&
               std::ranges::count(guess.names, edge.symbol) == 0) {
      // This name is as likely to be any of its group's pieces not yet seen.
      int unseen = 0;
      for (int other = 0; other < chain_->symbols(); ++other)
        unseen += guess.names[other] == unknown && alike.of(other) == alike.of(piece) ? 1 : 0;
      Guess named = guess;
      named.scale(1.0 / unseen);
      named.names[piece] = edge.symbol;
      next_.push_back(after(named, edge));
    }
  }
}

Belief::Guess Belief::slipped(Guess guess, Slip::Kind kind, double chance) {
  slip_links_.push_back({{seen_, kind}, guess.last_slip});
  guess.last_slip = slip_links_.size() - 1;
  guess.scale(slip_chance * chance);
  ++guess.slips;
  return guess;
}

void Belief::slip(const Guess& guess, Symbol piece) {
  if (guess.slips == max_slips || guess.weight * slip_chance < least_share) return;
  next_.push_back(slipped(guess, Slip::Kind::extra, 1.0 / chain_->symbols()));
  const Guess missed = slipped(guess, Slip::Kind::missing, 1);
  const Guess mistyped = slipped(guess, Slip::Kind::wrong, 1.0 / (chain_->symbols() - 1));
  for (const Edge& edge : chain_->edges(guess.state)) {
    deal(after(missed, edge), piece);
    if (edge.symbol != guess.names[piece]) next_.push_back(after(mistyped, edge));
  }
}

/// Accounts that have come to the same point become one, which keeps the slips of the likeliest.
void Belief::merge() {
  const auto point = [](const Guess& guess) {
    return std::tie(guess.state, guess.slips, guess.names);
  };
  guesses_.clear();
  if (next_.size() > 1) {
    std::ranges::sort(next_, [&](const Guess& a, const Guess& b) {
      return point(a) != point(b)
                 ? point(a) < point(b)
                 : std::tie(a.likeliest, a.last_slip) > std::tie(b.likeliest, b.last_slip);
    });
  }
  for (const Guess& guess : next_) {
    if (guesses_.empty() || point(guesses_.back()) != point(guess)) {
      guesses_.push_back(guess);
    } else {
      guesses_.back().weight += guess.weight;
    }
  }
  next_.clear();
}

void Belief::prune() {
  std::erase_if(guesses_,
                [](const Guess& guess) { return guess.slips > 0 && guess.weight < least_share; });
  if (guesses_.size() <= most_accounts) return;
  std::ranges::stable_sort(guesses_, std::greater{}, &Guess::weight);
  guesses_.resize(most_accounts);
}

bool Belief::see(Symbol piece, bool allow_slip) {
  ++seen_;
  for (const Guess& guess : guesses_) {
    deal(guess, piece);
    if (allow_slip) slip(guess, piece);
  }
  merge();
  double total = 0;
  for (const Guess& guess : guesses_) total += guess.weight;
  if (guesses_.empty()) return false;
  // An account that is merely very unlikely must stay possible.
  for (Guess& guess : guesses_) guess.scale(std::max(1 / total, 1e-150 / guess.weight));
  likelihood_.times(total);
  if (allow_slip) prune();
  return !guesses_.empty();
}

std::vector<Slip> Belief::slips() const {
  std::vector<Slip> found;
  for (auto at = std::ranges::max(guesses_, {}, &Guess::likeliest).last_slip; at != no_slip;
       at = slip_links_[at].earlier) {
    found.insert(found.begin(), slip_links_[at].slip);
  }
  return found;
}

void Fit::add(std::span<const Symbol> pieces, std::span<const Symbol> previous_stretch) {
  const auto explains = [this](std::span<const Symbol> some, bool allow_slips) {
    return std::ranges::all_of(some, [&](Symbol piece) { return now_.see(piece, allow_slips); });
  };
  if (hopeless_) return;
  Belief before = now_;
  if (!explains(pieces, false)) {
    if (!first_impossible_) first_impossible_ = now_.seen();
    now_ = checkpoint_;
    hopeless_ = !explains(previous_stretch, true);
    before = now_;
    hopeless_ = hopeless_ || !explains(pieces, true);
  }
  checkpoint_ = std::move(before);
}

}  // namespace drought::audit
