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

void solve_distributions(const Chain& chain, const std::vector<double>& shares, Figures& figures) {
  Moments pooled;
  PerSymbol<Moments> moments;
  for (int piece = 0; piece < chain.symbols(); ++piece) {
    DroughtFigures& droughts = figures.droughts[piece];
    const int first = chain.alike().of(piece);
    if (first == piece) {
      const PieceView view(chain, piece);
      const Mass after = view.after_piece(shares);
      figures.frequency[piece] = total(after);
      if (total(after) == 0) continue;
      moments[piece] = solve_droughts(view, after, droughts, Tail::summed);
      solve_pairs(view, piece, after, figures);
    } else {
      droughts = figures.droughts[first];
      figures.frequency[piece] = figures.frequency[first];
      figures.pairs[piece] = figures.pairs[first];
      std::swap(figures.pairs[piece][first], figures.pairs[piece][piece]);
    }
    const double frequency = figures.frequency[piece];
    const Moments& own = moments[first];
    figures.repeat_rate += figures.pairs[piece][piece];

    std::vector<double>& all = figures.pooled.shares;
    all.resize(std::max(all.size(), droughts.shares.size()));
    for (std::size_t n = 0; n < droughts.shares.size(); ++n)
      all[n] += frequency * droughts.shares[n];
    figures.pooled.longer += frequency * droughts.longer;
    pooled.mean += frequency * own.mean;
    pooled.square += frequency * own.square;
  }
  write_moments(pooled, figures.pooled);
}

void keep_greater(Extreme& most, const Extreme& other) {
  if (most.value && (!other.value || *other.value > *most.value)) most = other;
}

void solve_extremes(const Chain& chain, const Recipe& recipe, Figures& figures) {
  // Within a group, only the opening can set a piece apart.
  const Groups alike = Groups::by(chain.symbols(), [&](int piece) {
    return std::pair(chain.alike().of(piece), recipe.never_first.test(piece));
  });
  Extreme of_any{0};
  Extreme streak{0};
  figures.max_dealt_drought = {0};
  SymbolSet never_dealt;
  for (int piece = 0; piece < chain.symbols(); ++piece) {
    if (alike.of(piece) != piece) {
      figures.droughts[piece].max = figures.droughts[alike.of(piece)].max;
      never_dealt[piece] = never_dealt[alike.of(piece)];
      continue;
    }
    const PieceView view(chain, piece);
    const Extremes extremes(view, recipe.alphabet);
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
  figures.never_dealt = recipe.alphabet.spell_set(never_dealt);
  if (recipe.alphabet == tetrominoes)
    figures.max_sz_run =
        Extremes(PieceView(chain, s_and_z), tetrominoes).longest(Extremes::Run::flood);
}

void answer(const PieceView& view, const SetQuestion& question, const Alphabet& alphabet,
            SetFigures& figures) {
  const Extremes extremes(view, alphabet);
  figures.max_drought = extremes.longest(Extremes::Run::drought);
  figures.max_run = extremes.longest(Extremes::Run::flood);
  DroughtFigures droughts{figures.max_drought->value};
  const Mass after = view.after_piece(long_run(view.chain()));
  if (total(after) > 0) solve_droughts(view, after, droughts, Tail::followed);
  figures.droughts = droughts;
  if (question.window == 0) return;
  figures.window_min = extremes.in_window(question.window, Extremes::Aim::fewest);
  figures.window_max = extremes.in_window(question.window, Extremes::Aim::most);
}

}  // namespace

std::optional<Figures> solve(const Randomizer& randomizer) {
  const Chain* chain = randomizer.chain();
  if (!chain) return std::nullopt;
  Figures figures{randomizer.alphabet()};
  figures.states = chain->states() - 1;
  const std::vector<double> shares = long_run(*chain);
  solve_distributions(*chain, shares, figures);
  solve_extremes(*chain, randomizer.recipe(), figures);
  if (const auto watched = surprise(*chain, shares)) {
    figures.entropy_bits = watched->entropy_bits;
    figures.best_guess_rate = watched->best_guess_rate;
  }
  return figures;
}

std::optional<SetFigures> solve(const Randomizer& randomizer, const SetQuestion& question) {
  const Chain* chain = randomizer.chain();
  if (!chain) return std::nullopt;
  const SymbolSet set = question.set & Groups().members(0, chain->symbols());
  SetFigures figures;
  double& opening_rate = figures.opening_rate.emplace();
  for (const Edge& edge : chain->edges(0)) opening_rate += set[edge.symbol] ? edge.chance : 0;
  opening_rate = std::min(opening_rate, 1.0);
  try {
    answer(PieceView(*chain, set), question, randomizer.alphabet(), figures);
  } catch (const OutOfReach& error) {
    figures.failure = error.what();
  } catch (const SolverFailure& error) {
    figures.failure = error.what();
  }
  return figures;
}

Solution try_to_solve(const Randomizer& randomizer) {
  try {
    return {solve(randomizer), randomizer.why_unsolved()};
  } catch (const SolverFailure& error) {
    return {.failure = error.what()};
  }
}

}  // namespace drought
