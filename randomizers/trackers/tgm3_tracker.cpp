// The pieces show TGM3's history and the order of its ages. They hide how many rolls were rejected,
// and so what is in the pool. The slots are interchangeable, so the pool is kept as counts. A
// piece's chance is exact for those counts, and the rejections that led to it are sampled.
#include <algorithm>
#include <utility>

#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {
namespace {

class Tgm3Tracker final : public Tracker {
 public:
  Sampled sampled() const override { return Sampled::every_step; }

  std::vector<Branch> mid_game() const override {
    return sampled_start(
        *this, PackedState::of(State{{5, 5, 5, 5, 5, 5, 5}, {0, 1, 2, 3, 4, 5, 6}, {0, 1, 2, 3}}));
  }

  /// All the ages are equal at the start, and the first piece in TGM's order counts as the oldest.
  std::optional<PackedState> initial() const override {
    State state{{5, 5, 5, 5, 5, 5, 5}};
    for (int rank = 0; rank < pieces; ++rank)
      state.by_age[rank] = *tetrominoes.find("TOLJSZI"[rank]);
    state.history.fill(any);
    return PackedState::of(state);
  }

  void follow(const PackedState& from, Symbol piece, RandomBits& bits,
              std::vector<Branch>& branches) const override {
    auto state = from.as<State>();
    if (state.history[0] == any) {
      constexpr Symbol s = *tetrominoes.find('S');
      constexpr Symbol z = *tetrominoes.find('Z');
      state.history = {piece, z, s, s};
      if (piece != s && piece != z && piece != tetrominoes.find('O'))
        add(branches, PackedState::of(state), 0.25, piece);
      return;
    }
    auto [recent, barred] = barred_by_history(state);
    const Cumulative up_to = chances(state, piece, (recent >> piece & 1) != 0, barred);
    const double drawn = fraction(bits) * up_to.back();
    const auto rejections = std::ranges::count_if(up_to, [&](double sum) { return sum < drawn; });
    for (int done = 0; done < rejections; ++done) reject(state, piece, recent, barred--, bits);
    deal(state, piece, rejections > 0);
    branches.push_back({PackedState::of(state), std::max(up_to.back(), least_chance), piece});
  }

  Chances predict(const PackedState& from, std::vector<Branch>& branches) const override {
    const auto state = from.as<State>();
    if (state.history[0] == any) return Tracker::predict(from, branches);
    const auto [recent, barred] = barred_by_history(state);
    Chances all{};
    for (Symbol piece = 0; piece < pieces; ++piece)
      all[piece] = chances(state, piece, (recent >> piece & 1) != 0, barred).back();
    return all;
  }

 private:
  static constexpr int slots = 35;
  static constexpr int most_rejections = 5;
  /// A sample of pools cannot prove that a piece was impossible, so each has at least this chance.
  static constexpr double least_chance = 1e-6;

  struct State {
    std::array<std::uint8_t, pieces> pool{};
    /// Both `by_age` and `history` have the newest piece first.
    std::array<Symbol, pieces> by_age{};
    std::array<Symbol, 4> history{};
  };
  using Cumulative = std::array<double, most_rejections + 1>;

  /// Returns a bit for each piece in the history, and how many slots of the pool those pieces have.
  static std::pair<unsigned, int> barred_by_history(const State& state) {
    const unsigned recent = 1U << state.history[0] | 1U << state.history[1] |
                            1U << state.history[2] | 1U << state.history[3];
    int barred = 0;
    for (int other = 0; other < pieces; ++other)
      barred += (recent >> other & 1) * state.pool[other];
    return {recent, barred};
  }

  /// Element k of the result is the chance of the piece after at most k rejections. A rejection
  /// refills a slot that the history bars with the oldest piece. The last roll is not checked.
  static Cumulative chances(const State& state, Symbol piece, bool recent, int barred) {
    Cumulative up_to{};
    double reached = 1;
    double sum = 0;
    for (int rejected = 0; rejected <= most_rejections; ++rejected) {
      double held = state.pool[piece] + (piece == state.by_age.back() ? rejected : 0);
      if (recent) {
        const bool unchecked = rejected == most_rejections && barred > rejected;
        held = unchecked ? held * (barred - rejected) / barred : 0;
      }
      up_to[rejected] = sum += reached * held * (1.0 / slots);
      reached *= std::max(barred - rejected, 0) * (1.0 / slots);
    }
    return up_to;
  }

  /// Samples one rejection. If the piece that came is a recent one, one of its slots must survive.
  static void reject(State& state, Symbol piece, unsigned recent, int barred, RandomBits& bits) {
    auto slot = static_cast<int>(bits.below(barred - (recent >> piece & 1)));
    int owner = 0;
    for (int other = 0; other < pieces; ++other) {
      slot -=
          static_cast<int>(recent >> other & 1) * (state.pool[other] - (other == piece ? 1 : 0));
      owner += slot >= 0 ? 1 : 0;
    }
    --state.pool[owner];
    ++state.pool[state.by_age.back()];
  }

  static void deal(State& state, Symbol piece, bool rejected) {
    const Symbol was_oldest = state.by_age.back();
    const auto rank = std::ranges::find(state.by_age, piece) - state.by_age.begin();
    for (int i = pieces - 1; i > 0; --i) state.by_age[i] = state.by_age[i <= rank ? i - 1 : i];
    state.by_age[0] = piece;
    state.history = {piece, state.history[0], state.history[1], state.history[2]};
    --(state.pool[piece] > 0 ? state.pool[piece] : *std::ranges::max_element(state.pool));
    ++state.pool[rejected ? was_oldest : state.by_age.back()];
  }
};

}  // namespace

TrackerPtr of_tgm3() { return std::make_shared<Tgm3Tracker>(); }

}  // namespace drought::trackers
