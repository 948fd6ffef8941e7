#include "randomizers/exact/solve.hpp"

#include <tuple>

#include "randomizers/exact/extremes.hpp"
#include "randomizers/exact/long_run.hpp"
#include "randomizers/exact/surprise.hpp"
#include "randomizers/exact/visits.hpp"
#include "randomizers/exact/waits.hpp"

namespace drought {
namespace {

using Mass = PieceView::Mass;

/// Fills in what follows `piece`. Other pieces that are in one group are equally likely to.
void solve_pairs(const PieceView& view, int piece, const Mass& after, Figures& figures) {
  const Groups& alike = view.chain().alike();
  const int symbols = view.chain().symbols();
  double repeats = 0;
  PerSymbol<double> by_group{};
  for (PieceView::Node node = 0; node < view.nodes(); ++node) {
    if (after[node] == 0) continue;
    view.for_each_edge(node, [&](PieceView::Node, bool hit, const Edge& edge) {
      (hit ? repeats : by_group[alike.of(edge.symbol)]) += after[node] * edge.chance;
    });
  }
  for (int next = 0; next < symbols; ++next) {
    const auto others = static_cast<double>(alike.members(next, symbols).reset(piece).count());
    figures.pairs[piece][next] = next == piece ? repeats : by_group[alike.of(next)] / others;
  }
}

/// A randomizer's chain for each of its symbols. Only the first of a group of like symbols has one.
struct SymbolChains {
  /// Within a group, only the opening can set a symbol apart.
  Groups alike;
  PerSymbol<std::optional<SetChain>> chains;

  static std::optional<SymbolChains> of(const Randomizer& randomizer) {
    const Recipe& recipe = randomizer.recipe();
    const Groups& alike =
        randomizer.chain() ? randomizer.chain()->alike() : recipe.kind->traits().alike;
    SymbolChains all{Groups::by(recipe.alphabet.size(), [&](int piece) {
      return std::pair(alike.of(piece), recipe.never_first.test(piece));
    })};
    for (int piece = 0; piece < recipe.alphabet.size(); ++piece) {
      if (all.alike.of(piece) != piece) continue;
      all.chains[piece] = SetChain::of(randomizer, Wanted(piece).set);
      if (!all.chains[piece]) return std::nullopt;
    }
    return all;
  }
};

/// `shares` is the long run of the randomizer's own chain, and is empty if it has none.
void solve_distributions(const SymbolChains& all, const std::vector<double>& shares,
                         Figures& figures) {
  const Groups& alike = shares.empty() ? all.alike : all.chains[0]->chain().alike();
  // The waits for rare loot are charted however long they are.
  const Tail tail = figures.alphabet == tetrominoes ? Tail::summed : Tail::followed;
  Moments pooled;
  PerSymbol<Moments> moments;
  for (int piece = 0; piece < figures.alphabet.size(); ++piece) {
    DroughtFigures& droughts = figures.droughts[piece];
    const int first = alike.of(piece);
    if (first == piece) {
      const PieceView view(all.chains[piece]->chain(), all.chains[piece]->wanted());
      const Mass after = view.after_piece(shares.empty() ? long_run(view.chain()) : shares);
      figures.frequency[piece] = total(after);
      if (total(after) == 0) continue;
      moments[piece] = solve_droughts(view, after, droughts, tail);
      if (figures.has_pairs) {
        solve_pairs(view, piece, after, figures);
      } else {
        figures.pairs[piece][piece] = total(view.advance(after).hit);
      }
    } else {
      droughts = figures.droughts[first];
      figures.frequency[piece] = figures.frequency[first];
      figures.pairs[piece] = figures.pairs[first];
      std::swap(figures.pairs[piece][first], figures.pairs[piece][piece]);
    }
    const double frequency = figures.frequency[piece];
    const Moments& own = moments[first];
    figures.repeat_rate += figures.pairs[piece][piece];

    std::vector<double>& together = figures.pooled.shares;
    together.resize(std::max(together.size(), droughts.shares.size()));
    for (std::size_t n = 0; n < droughts.shares.size(); ++n)
      together[n] += frequency * droughts.shares[n];
    figures.pooled.longer += frequency * droughts.longer;
    pooled.mean += frequency * own.mean;
    pooled.square += frequency * own.square;
  }
  write_moments(pooled, figures.pooled);
}

void keep_greater(Extreme& most, const Extreme& other) {
  if (most.value && (!other.value || *other.value > *most.value)) most = other;
}

void solve_extremes(const SymbolChains& all, Figures& figures) {
  const Groups& alike = all.alike;
  Extreme of_any{0};
  Extreme streak{0};
  figures.max_dealt_drought = {0};
  SymbolSet never_dealt;
  for (int piece = 0; piece < figures.alphabet.size(); ++piece) {
    if (alike.of(piece) != piece) {
      figures.droughts[piece].max = figures.droughts[alike.of(piece)].max;
      never_dealt[piece] = never_dealt[alike.of(piece)];
      continue;
    }
    const SetChain& source = *all.chains[piece];
    figures.states = std::max(figures.states, source.chain().states() - 1);
    const PieceView view(source.chain(), source.wanted());
    const Extremes extremes(view, &source);
    const Extreme drought = extremes.longest(Extremes::Run::drought);
    const Extreme flood = extremes.longest(Extremes::Run::flood);
    figures.droughts[piece].max = drought.value;
    never_dealt[piece] = flood.value == 0U;
    keep_greater(of_any, drought);
    keep_greater(streak, flood);
    if (!never_dealt[piece]) keep_greater(figures.max_dealt_drought, drought);
  }
  std::tie(figures.pooled.max, figures.witness) = std::tie(of_any.value, of_any.witness);
  std::tie(figures.max_streak, figures.streak_witness) = std::tie(streak.value, streak.witness);
  figures.never_dealt = figures.alphabet.spell_set(never_dealt);
}

void answer(const SetChain& source, const SetQuestion& question, SetFigures& figures) {
  const PieceView view(source.chain(), source.wanted());
  const Extremes extremes(view, &source);
  figures.max_drought = extremes.longest(Extremes::Run::drought);
  figures.max_run = extremes.longest(Extremes::Run::flood);
  DroughtFigures droughts{figures.max_drought->value};
  const Mass after = view.after_piece(long_run(view.chain()));
  figures.share = total(after);
  if (total(after) > 0) solve_droughts(view, after, droughts, Tail::followed);
  figures.droughts = droughts;
  if (question.window == 0) return;
  figures.window_min = extremes.in_window(question.window, Extremes::Aim::fewest);
  figures.window_max = extremes.in_window(question.window, Extremes::Aim::most);
}

}  // namespace

std::optional<Figures> solve(const Randomizer& randomizer, Merging merging) {
  const Chain* chain = randomizer.chain();
  const auto all =
      chain || merging == Merging::if_too_large ? SymbolChains::of(randomizer) : std::nullopt;
  if (!all) return std::nullopt;
  Figures figures{.alphabet = randomizer.alphabet(), .has_pairs = chain != nullptr};
  if (randomizer.alphabet() == tetrominoes) {
    const std::optional<SetChain> snakes = SetChain::of(randomizer, s_and_z);
    if (!snakes) return std::nullopt;
    figures.max_sz_run = Extremes(PieceView(snakes->chain(), snakes->wanted()), &*snakes)
                             .longest(Extremes::Run::flood);
  }
  const std::vector<double> shares = chain ? long_run(*chain) : std::vector<double>();
  solve_distributions(*all, shares, figures);
  solve_extremes(*all, figures);
  if (const auto watched = chain ? surprise(*chain, shares) : std::nullopt) {
    figures.entropy_bits = watched->entropy_bits;
    figures.best_guess_rate = watched->best_guess_rate;
  }
  return figures;
}

std::optional<SetFigures> solve(const Randomizer& randomizer, const SetQuestion& question) {
  const std::optional<SetChain> source =
      SetChain::of(randomizer, question.set & Groups().members(0, randomizer.alphabet().size()));
  if (!source) return std::nullopt;
  SetFigures figures;
  double& opening_rate = figures.opening_rate.emplace();
  for (const Edge& edge : source->chain().edges(0))
    opening_rate += source->wanted().set[edge.symbol] ? edge.chance : 0;
  opening_rate = std::min(opening_rate, 1.0);
  try {
    answer(*source, question, figures);
  } catch (const OutOfReach& error) {
    figures.failure = error.what();
  } catch (const SolverFailure& error) {
    figures.failure = error.what();
  }
  return figures;
}

Solution try_to_solve(const Randomizer& randomizer, Merging merging) {
  try {
    return {solve(randomizer, merging), randomizer.why_unsolved()};
  } catch (const SolverFailure& error) {
    return {.failure = error.what()};
  }
}

}  // namespace drought
