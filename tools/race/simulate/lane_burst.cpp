#include "tools/race/simulate/lanes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/race/simulate/lane_burst.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace drought::race::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Words = hn::CappedTag<std::uint32_t, 16>;
using Vector = hn::Vec<Words>;
constexpr Words words;
static_assert(!HWY_HAVE_SCALABLE, "MaxLanes must be the true width");
constexpr int width = hn::MaxLanes(words);

HWY_INLINE Vector all(std::uint32_t value) { return hn::Set(words, value); }
HWY_INLINE Vector get(const lane::State::Words& from, int at) { return hn::Load(words, &from[at]); }
HWY_INLINE void put(Vector value, lane::State::Words& to, int at) {
  hn::Store(value, words, &to[at]);
}

HWY_INLINE Vector look_up(const std::uint32_t* entries, Vector player, const Symbol* rolls) {
  const Vector roll = hn::PromoteTo(words, hn::LoadU(hn::Rebind<std::uint8_t, Words>(), rolls));
  const Vector index = hn::OrAnd(roll, player, all(lane::row_mask));
  return hn::GatherIndex(words, entries, hn::BitCast(hn::RebindToSigned<Words>(), index));
}

HWY_INLINE void table_step(const std::uint32_t* entries, const Symbol* rolls, int players,
                           lane::State& games, int at) {
  const Vector before = get(games.players[0], at);
  const Vector entry = look_up(entries, before, rolls);
  const Vector mover = hn::Add(before, hn::AndNot(all(lane::flags), entry));
  const auto passes = hn::TestBit(entry, all(lane::ends_turn));
  Vector own = mover;
  for (int seat = 1; seat < players; ++seat) {
    const Vector next = get(games.players[seat], at);
    put(hn::IfThenElse(passes, next, own), games.players[seat - 1], at);
    own = next;
  }
  put(hn::IfThenElse(passes, mover, own), games.players[players - 1], at);
  put(hn::Add(get(games.turns_taken, at), hn::And(entry, all(lane::ends_turn))), games.turns_taken,
      at);
}

HWY_INLINE void habr_step(const std::uint32_t* entries, const Symbol* rolls, lane::State& games,
                          int at) {
  const Vector before = get(games.players[0], at);
  const Vector other = get(games.players[1], at);
  const Vector stack = get(games.stack, at);
  const Vector entry = look_up(entries, before, rolls);
  const Vector mover = hn::Add(before, hn::AndNot(all(lane::flags), entry));

  const Vector pushed = hn::And(entry, all(3));
  const auto returns = hn::Eq(pushed, all(lane::none));
  const Vector popped = hn::IfThenElseZero(returns, hn::And(stack, all(3)));
  put(hn::IfThenElse(returns, hn::ShiftRight<2>(stack), hn::Or(hn::ShiftLeft<2>(stack), pushed)),
      games.stack, at);

  // A skip hands the move over and its return hands it back; so does a whole move that has not won.
  // Say A rolls onto a roll-again and then a skip, and B's free move ends on a plain square:
  //
  //     step         pushed  popped  stack   who moves next
  //     A rolls      1       0       01      A
  //     A again      3       0       01 11   B: a skip was pushed
  //     B moves      0       3       01      A, three rows on: a skip was popped
  //     A resumes    0       1       empty   A, one row on
  //     A resumes    0       0       empty   B: no stack and no flags, so the move passes
  //
  // One of `pushed` and `popped` is always 0, so their OR finds a skip in either. Rows are 8 apart,
  // so `popped << 3` moves a player on by the frame's number.
  const auto passes = hn::Eq(hn::OrAnd(stack, entry, all(lane::flags)), all(0));
  const auto swaps = hn::Or(passes, hn::Eq(hn::Or(pushed, popped), all(lane::after_skip)));
  put(hn::Add(hn::IfThenElse(swaps, other, mover), hn::ShiftLeft<3>(popped)), games.players[0], at);
  put(hn::IfThenElse(swaps, mover, other), games.players[1], at);

  // A skip adds a round, which is two turns: p & 2p is 2 for a frame of 3, and 0 for the others.
  // A true mask is -1, so subtracting `passes` counts one turn.
  const Vector skipped = hn::And(pushed, hn::Add(pushed, pushed));
  put(hn::Sub(hn::Add(get(games.turns_taken, at), skipped), hn::VecFromMask(words, passes)),
      games.turns_taken, at);
}

std::uint64_t needing_attention(const LaneTable& table, const lane::State& games) {
  std::uint64_t lanes = 0;
  for (int at = 0; at < lane::count; at += width) {
    const Vector row = hn::And(get(games.players[0], at), all(lane::row_mask));
    // Each of these has its top bit set if attention is due.
    Vector due = hn::Or(hn::Sub(all(table.finish_row - 1), row),
                        hn::Sub(all(0), hn::ShiftRight<16>(get(games.stack, at))));
    for (int seat = 0; seat < table.players; ++seat)
      due = hn::Or(due, get(games.players[seat], at));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(words, hn::TestBit(due, all(lane::traps_nearly_full)), bits.data());
    lanes |= static_cast<std::uint64_t>(bits[0] | bits[1] << 8) << at;
  }
  return lanes;
}

std::uint64_t burst(const LaneTable& table, const Symbol* rolls, lane::State& games) {
  const std::uint32_t* entries = table.entries.data();
  const int players = table.players;
  for (int step = 0; step < lane::steps_per_burst; ++step, rolls += lane::count) {
    if (table.rules == Rulebook::habr) {
      for (int at = 0; at < lane::count; at += width) habr_step(entries, rolls + at, games, at);
    } else if (players == 2) {
      for (int at = 0; at < lane::count; at += width) table_step(entries, rolls + at, 2, games, at);
    } else {
      for (int at = 0; at < lane::count; at += width)
        table_step(entries, rolls + at, players, games, at);
    }
  }
  return needing_attention(table, games);
}

}  // namespace
}  // namespace drought::race::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace drought::race {

HWY_EXPORT(burst);

std::uint64_t run_burst(const LaneTable& table, const Symbol* rolls, lane::State& games) {
  return HWY_DYNAMIC_DISPATCH(burst)(table, rolls, games);
}

}  // namespace drought::race
#endif
