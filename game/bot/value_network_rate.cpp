// While the features are found, each lane of a vector takes one move. In the layers, each takes one
// unit. So the width of a vector changes the order of no sum.
#include <bit>

#include "game/bot/value_network.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "game/bot/value_network_rate.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "game/bot/board_features_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace drought::bot::HWY_NAMESPACE {
namespace {

using Floats = hn::CappedTag<float, 8>;
using Numbers = hn::Vec<Floats>;
using Network = ValueNetwork;
constexpr int first_vectors = Network::first_layer / lanes;
constexpr int second_vectors = Network::second_layer / lanes;

using FirstLayer = std::array<float, Network::first_layer>;
/// Each output has a term for each unit of the second layer.
using Terms = std::array<std::array<float, Network::second_layer>, 2>;

// On Arm a std::array could not construct vectors, since it is compiled without their instructions.
// NOLINTBEGIN(modernize-avoid-c-arrays)
HWY_INLINE void first_layer(const float* weights, const Network::Context& context,
                            const Batch& batch, int move,
                            const std::optional<Network::Extras>& extras, FirstLayer& units) {
  Numbers sums[first_vectors];
  for (Numbers& sum : sums) sum = hn::Zero(Floats());
  RowWalk walk(batch, move, extras);
  for (int i = 0; i < Batch::common; ++i) {
    const float* row = weights + walk.common(i) * Network::first_layer;
    for (int v = 0; v < first_vectors; ++v) sums[v] += hn::Load(Floats(), row + v * lanes);
  }
  for (int i = 0; i < walk.other_count; ++i) {
    const float* row = weights + walk.others[i] * Network::first_layer;
    for (int v = 0; v < first_vectors; ++v) sums[v] += hn::Load(Floats(), row + v * lanes);
  }
  for (int v = 0; v < first_vectors; ++v) {
    const Numbers sum = sums[v] + hn::LoadU(Floats(), &context.sums[v * lanes]);
    hn::StoreU(hn::Max(sum, hn::Zero(Floats())), Floats(), &units[v * lanes]);
  }
}

/// Takes four moves at once, which share each load of the weights and do not wait for each other.
HWY_INLINE void second_layer(const float* weights, const FirstLayer* units, Terms* terms) {
  constexpr int together = std::min(second_vectors, 2);
  for (int first = 0; first < second_vectors; first += together) {
    const float* base = weights + first * lanes;
    Numbers sums[4][together];
    for (int i = 0; i < 4 * together; ++i) {
      sums[i / together][i % together] =
          hn::Load(Floats(), base + Network::second_biases + i % together * lanes);
    }
    for (int unit = 0; unit < Network::first_layer; ++unit) {
      const float* row = base + Network::of_first + unit * Network::second_layer;
      for (int i = 0; i < 4 * together; ++i) {
        sums[i / together][i % together] += hn::Set(Floats(), units[i / together][unit]) *
                                            hn::Load(Floats(), row + i % together * lanes);
      }
    }
    for (int i = 0; i < 4 * together; ++i) {
      const Numbers second = hn::Max(sums[i / together][i % together], hn::Zero(Floats()));
      const int place = (first + i % together) * lanes;
      for (int output = 0; output < 2; ++output) {
        const float* row = weights + Network::of_second + output * Network::second_layer;
        hn::StoreU(second * hn::Load(Floats(), row + place), Floats(),
                   &terms[i / together][output][place]);
      }
    }
  }
}
// NOLINTEND(modernize-avoid-c-arrays)

/// Adds every fourth term, and then the four sums in pairs.
HWY_INLINE float sum_of(const std::array<float, Network::second_layer>& terms) {
  const hn::CappedTag<float, 4> four;
  std::array<float, 4> sums;
  for (std::size_t i = 0; i < 4; i += hn::Lanes(four)) {
    hn::StoreU((hn::LoadU(four, &terms[i]) + hn::LoadU(four, &terms[i + 4])) +
                   (hn::LoadU(four, &terms[i + 8]) + hn::LoadU(four, &terms[i + 12])),
               four, &sums[i]);
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void rate_boards(const Network& network, const Network::Context& context, const Board& board,
                 std::span<const Placement> moves, const std::optional<Network::Extras>& extras,
                 Network::Outcome* outcomes) {
  const float* weights = network.weights.data();
  std::array<FirstLayer, Batch::most> units{};
  std::array<Terms, Batch::most> terms;
  for (std::size_t first = 0; first < moves.size(); first += Batch::most) {
    const int size = static_cast<int>(std::min<std::size_t>(Batch::most, moves.size() - first));
    const Batch batch(board, moves.subspan(first, size), context.ceilings);
    for (int i = 0; i < size; ++i) first_layer(weights, context, batch, i, extras, units[i]);
    for (int i = 0; i < size; i += 4) second_layer(weights, &units[i], &terms[i]);
    std::array<float, Batch::most> risks{};
    for (int i = 0; i < size; ++i) risks[i] = sum_of(terms[i][1]);
    for (float& risk : risks) risk = Network::chance_of(risk + weights[Network::output_biases + 1]);
    for (int i = 0; i < size; ++i) {
      const float surplus = sum_of(terms[i][0]) + weights[Network::output_biases];
      outcomes[first + i] = {batch.lines[i], {Network::surplus_unit * surplus, risks[i]}};
    }
  }
}

std::vector<int> list_rows(const Board& board, const Placement& move,
                           const features::Ceilings& ceilings,
                           const std::optional<Network::Extras>& extras) {
  const Batch batch(board, {&move, 1}, ceilings);
  const RowWalk walk(batch, 0, extras);
  std::vector<int> rows(walk.others.begin(), walk.others.begin() + walk.other_count);
  for (int i = 0; i < Batch::common; ++i) rows.push_back(walk.common(i));
  return rows;
}

}  // namespace
}  // namespace drought::bot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace drought::bot {

HWY_EXPORT(rate_boards);
HWY_EXPORT(list_rows);

void ValueNetwork::rate(const Context& context, const Board& board,
                        std::span<const Placement> moves, const std::optional<Extras>& extras,
                        std::vector<Outcome>& outcomes) const {
  outcomes.resize(moves.size());
  HWY_DYNAMIC_DISPATCH(rate_boards)(*this, context, board, moves, extras, outcomes.data());
}

std::vector<int> ValueNetwork::rows_after(const Board& board, const Placement& move,
                                          const features::Ceilings& ceilings,
                                          const std::optional<Extras>& extras) {
  return HWY_DYNAMIC_DISPATCH(list_rows)(board, move, ceilings, extras);
}

}  // namespace drought::bot
#endif
