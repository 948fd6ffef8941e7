// A block is cut into 64 stretches, and each piece gets a mask in which bit k of a word says
// whether it stands at that word's place in stretch k. Looking n pieces back is then just another
// load, and one AND asks the same question of a whole vector's worth of pieces.
#include "randomizers/telemetry/block_scan.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "randomizers/telemetry/block_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace drought::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Words = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Words>;
constexpr Words words;
static_assert(!HWY_HAVE_SCALABLE, "MaxLanes must be the true width");
constexpr int lanes = hn::MaxLanes(words);
constexpr int stretch = Meter::block / 64;
constexpr int window = 8;
constexpr int windows = stretch / window;
constexpr int lead = BlockScan::max_depth / window;

// std::array's constructor is compiled for the plain processor, and cannot call a NEON vector's.
// NOLINTBEGIN(modernize-avoid-c-arrays)
/// A window is eight pieces in a row. Each of these vectors holds one place of some windows.
using Places = Vector[window];
/// A piece's number has three bits, and each bit has a plane of its own.
using Planes = Places[3];
// NOLINTEND(modernize-avoid-c-arrays)

HWY_INLINE Vector count_bits(Vector bits) {
#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_SCALAR
  return hn::PopulationCount(bits);
#else
  const hn::Repartition<std::uint8_t, Words> bytes;
  return hn::SumsOf8(hn::PopulationCount(hn::BitCast(bytes, bits)));
#endif
}
HWY_INLINE bool any(Vector vector) { return !hn::AllTrue(words, hn::Eq(vector, hn::Zero(words))); }
HWY_INLINE std::uint64_t sum(Vector vector) { return hn::GetLane(hn::SumOfLanes(words, vector)); }

struct alignas(64) Mask {
  std::array<std::array<std::uint64_t, lead + windows>, window> rows;

  /// A negative `place` looks back into earlier windows.
  HWY_INLINE Vector get(int at, int place) const {
    return hn::LoadU(words, &rows[place & (window - 1)][lead + at + (place >> 3)]);
  }
  HWY_INLINE void set(int at, int place, Vector bits) {
    hn::Store(bits, words, &rows[place][lead + at]);
  }

  /// Puts the end of each stretch before the start of the next, so that looking back can cross.
  void link_stretches() {
    for (int place = 0; place < window; ++place) {
      for (int at = -lead; at < 0; at += lanes) {
        set(at, place, hn::ShiftLeft<1>(get(windows + at, place)));
      }
    }
  }
};

using Masks = std::array<Mask, few_symbols>;

/// Does one of the three rounds that transpose eight bytes by eight vectors.
template <int Distance>
HWY_INLINE void swap_bytes(Places& places, std::uint64_t low_bytes) {
  const Vector low = hn::Set(words, low_bytes);
#pragma GCC unroll 8
  for (int i = 0; i < window; ++i) {
    if ((i & Distance) != 0) continue;
    Vector& a = places[i];
    Vector& b = places[i + Distance];
    const Vector differing = hn::And(hn::Xor(hn::ShiftRight<8 * Distance>(a), b), low);
    a = hn::Xor(a, hn::ShiftLeft<8 * Distance>(differing));
    b = hn::Xor(b, differing);
  }
}

/// Gathers the three bits of every piece, for one vector's windows in all 64 stretches.
HWY_INLINE void gather_bits(const Symbol* pieces, Planes& planes) {
  const Vector nibbles = hn::Set(words, 0x1111111111111111);
  const auto* source = reinterpret_cast<const std::uint64_t*>(pieces);
  for (int byte = 0; byte < 8; ++byte) {
    Vector bit0 = hn::Zero(words);
    Vector bit1 = bit0;
    Vector bit2 = bit0;
#pragma GCC unroll 4
    for (int bit = 3; bit >= 0; --bit) {
      const std::uint64_t* first = source + (8 * byte + bit) * windows;
      const Vector two =
          hn::Or(hn::LoadU(words, first), hn::ShiftLeft<4>(hn::LoadU(words, first + 4 * windows)));
      bit0 = hn::OrAnd(hn::Add(bit0, bit0), two, nibbles);
      bit1 = hn::OrAnd(hn::Add(bit1, bit1), hn::ShiftRight<1>(two), nibbles);
      bit2 = hn::OrAnd(hn::Add(bit2, bit2), hn::ShiftRight<2>(two), nibbles);
    }
    planes[0][byte] = bit0;
    planes[1][byte] = bit1;
    planes[2][byte] = bit2;
  }
  for (Places& plane : planes) {
    swap_bytes<1>(plane, 0x00FF00FF00FF00FF);
    swap_bytes<2>(plane, 0x0000FFFF0000FFFF);
    swap_bytes<4>(plane, 0x00000000FFFFFFFF);
  }
}

void build_masks(const Symbol* pieces, Masks& masks) {
  for (int at = 0; at < windows; at += lanes) {
    Planes planes;
    gather_bits(pieces + at * window, planes);
    const auto& [bit0, bit1, bit2] = planes;
    for (int place = 0; place < window; ++place) {
      const Vector a = bit0[place];
      const Vector b = bit1[place];
      const std::array low{hn::Not(hn::Or(a, b)), hn::AndNot(b, a), hn::AndNot(a, b),
                           hn::And(a, b)};
      for (int piece = 0; piece < 4; ++piece) {
        masks[piece].set(at, place, hn::AndNot(bit2[place], low[piece]));
        masks[piece + 4].set(at, place, hn::And(bit2[place], low[piece]));
      }
    }
  }
  for (Mask& mask : masks) mask.link_stretches();
}

std::uint32_t count_all(const Mask& mask) {
  Vector total = hn::Zero(words);
  for (int at = 0; at < windows; at += lanes) {
    for (int place = 0; place < window; ++place)
      total = hn::Add(total, count_bits(mask.get(at, place)));
  }
  return sum(total);
}

/// Counts `first` followed by `second`. Such pairs never end side by side, so two places can share
/// a popcount.
std::uint32_t count_pairs(const Mask& first, const Mask& second) {
  Vector total = hn::Zero(words);
  for (int at = 0; at < windows; at += lanes) {
#pragma GCC unroll 4
    for (int place = 0; place < window; place += 2) {
      const Vector here = hn::And(first.get(at, place - 1), second.get(at, place));
      const Vector either = hn::OrAnd(here, first.get(at, place), second.get(at, place + 1));
      total = hn::Add(total, count_bits(either));
    }
  }
  return sum(total);
}

/// Takes the appearances in `source` one window further back, and leaves in `waiting` those that
/// have still not met their piece. Two that have waited n are more than n apart, so the places of
/// a window share popcounts.
///
/// Take one bit of each word, and a piece that stands at places 0, 3 and 7, after a long absence:
///
///     place        0 1 2 3 4 5 6 7
///     mask         1 0 0 1 0 0 0 1
///     back 1, 2    1 0 0 1 0 0 0 1    three have waited 2
///     back 3       1 0 0 0 0 0 0 1    place 3 has met place 0; two have waited 3
///     back 4       1 0 0 0 0 0 0 0    place 7 has met place 3; one has waited 4
///
/// At back 3, no four places in a row hold two ones. So ORing places 0 to 3, and 4 to 7, loses no
/// bit, and two popcounts do for eight.
template <bool First>
void look_back(const Mask& mask, const Mask& source, int depth, Mask& waiting,
               std::uint32_t* counts) {
  // No count passes 16 bits, so four share each sum across the lanes.
  std::array packed{hn::Zero(words), hn::Zero(words)};
  for (int at = 0; at < windows; at += lanes) {
    Places still;
    for (int place = 0; place < window; ++place) still[place] = source.get(at, place);
#pragma GCC unroll 8
    for (int back = 1; back <= window; ++back) {
      const int sharing = First ? static_cast<int>(std::bit_floor(back + 1U)) : window;
      Vector total = hn::Zero(words);
      Vector merged = total;
#pragma GCC unroll 8
      for (int place = 0; place < window; ++place) {
        still[place] = hn::AndNot(mask.get(at - depth / window, place - back), still[place]);
        merged = hn::Or(merged, still[place]);
        if ((place + 1) % sharing != 0) continue;
        total = hn::Add(total, count_bits(merged));
        merged = hn::Zero(words);
      }
      Vector& four = packed[(back - 1) / 4];
      four = hn::Add(four, hn::ShiftLeftSame(total, (back - 1) % 4 * 16));
    }
    for (int place = 0; place < window; ++place) waiting.set(at, place, still[place]);
  }
  const std::array sums{sum(packed[0]), sum(packed[1])};
  for (int i = 0; i < window; ++i) counts[i] = sums[i / 4] >> (i % 4 * 16) & 0xFFFF;
}

void list_positions(const Mask& mask, std::span<std::uint16_t, Meter::block / window> positions) {
  std::size_t listed = 0;
  for (int at = 0; at < windows; at += lanes) {
    Vector merged = mask.get(at, 0);
    for (int place = 1; place < window; ++place) merged = hn::Or(merged, mask.get(at, place));
    if (!any(merged)) continue;
    std::array<std::uint64_t, lanes> found{};
    hn::StoreU(merged, words, found.data());
    for (int lane = 0; lane < lanes; ++lane) {
      for (std::uint64_t bits = found[lane]; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        std::uint64_t own = 0;  // A window holds only one overdue appearance.
        for (int place = 1; place < window; ++place) {
          own += place * (mask.rows[place][lead + at + lane] >> bit & 1);
        }
        positions[listed++] = bit * stretch + (at + lane) * window + own;
      }
    }
  }
}

/// Looks ever further back, until so few appearances still wait that it is cheaper to list them.
void count_waits(const Mask& mask, BlockScan::Piece& found) {
  constexpr std::uint32_t few = 32 / lanes;
  Mask waiting;
  found.waited[0] = count_all(mask);
  look_back<true>(mask, mask, 0, waiting, &found.waited[1]);
  found.depth = window;
  for (; found.depth < BlockScan::max_depth && found.waited[found.depth] > few;
       found.depth += window) {
    look_back<false>(mask, waiting, found.depth, waiting, &found.waited[found.depth + 1]);
  }
  list_positions(waiting, found.overdue);
}

bool has_run(Mask& mask, int run) {
  mask.link_stretches();
  Vector found = hn::Zero(words);
  for (int at = 0; at < windows; at += lanes) {
    Places all;
#pragma GCC unroll 8
    for (int place = 0; place < window; ++place) all[place] = mask.get(at, place);
    // Two runs that end side by side make one that is a piece longer.
    for (int back = 1; back < run; ++back) {
#pragma GCC unroll 8
      for (int place = window - 1; place > 0; --place)
        all[place] = hn::And(all[place], all[place - 1]);
      all[0] = hn::And(all[0], mask.get(at, -back));
    }
#pragma GCC unroll 8
    for (const Vector& one : all) found = hn::Or(found, one);
  }
  return any(found);
}

bool has_run_of_repeats(const Masks& masks, int run) {
  Mask repeats;
  for (int at = 0; at < windows; at += lanes) {
#pragma GCC unroll 8
    for (int place = 0; place < window; ++place) {
      Vector same = hn::Zero(words);
      for (const Mask& mask : masks)
        same = hn::OrAnd(same, mask.get(at, place), mask.get(at, place - 1));
      repeats.set(at, place, same);
    }
  }
  return has_run(repeats, run);
}

bool has_flood(const Masks& masks, int run) {
  const Mask& s = masks[*tetrominoes.find('S')];
  const Mask& z = masks[*tetrominoes.find('Z')];
  Mask either;
  for (int at = 0; at < windows; at += lanes) {
    for (int place = 0; place < window; ++place)
      either.set(at, place, hn::Or(s.get(at, place), z.get(at, place)));
  }
  return has_run(either, run);
}

void scan(const Symbol* pieces, int symbols, std::uint64_t streak_to_beat,
          std::uint64_t flood_to_beat, BlockScan& result) {
  Masks masks;
  build_masks(pieces, masks);
  for (int piece = 0; piece < symbols; ++piece) {
    BlockScan::Piece& found = result.per_piece[piece];
    count_waits(masks[piece], found);
    // What is not a repeat follows some other piece, so the last of those needs no counting.
    std::uint32_t rest = found.waited[1] - (pieces[0] == piece ? 1 : 0);
    for (int step = 1; step < symbols; ++step) {
      const int other = (piece + step) % symbols;
      found.after[other] = step + 1 < symbols ? count_pairs(masks[other], masks[piece]) : rest;
      rest -= found.after[other];
    }
    found.after[piece] = found.waited[0] - found.waited[1];
  }
  const auto run = static_cast<int>(std::min<std::uint64_t>(streak_to_beat, BlockScan::max_depth));
  result.may_hold_longer_streak = run == 0 || has_run_of_repeats(masks, run);
  result.may_hold_longer_flood = has_flood(
      masks, static_cast<int>(std::min<std::uint64_t>(flood_to_beat + 1, BlockScan::max_depth)));
}

std::uint64_t equal_neighbours(const Symbol* pieces, std::size_t size) {
  const hn::ScalableTag<std::uint8_t> bytes;
  std::uint64_t repeats = 0;
  std::size_t at = 1;
  for (; at + hn::Lanes(bytes) <= size; at += hn::Lanes(bytes)) {
    repeats += hn::CountTrue(
        bytes, hn::Eq(hn::LoadU(bytes, pieces + at), hn::LoadU(bytes, pieces + at - 1)));
  }
  for (; at < size; ++at) repeats += pieces[at] == pieces[at - 1] ? 1 : 0;
  return repeats;
}

}  // namespace
}  // namespace drought::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace drought {

HWY_EXPORT(scan);
HWY_EXPORT(equal_neighbours);

const BlockScan& scan_block(std::span<const Symbol, Meter::block> pieces, int symbols,
                            std::uint64_t streak_to_beat, std::uint64_t flood_to_beat) {
  // MinGW frees a thread's storage before it runs the destructors (GCC bug 83562).
  static_assert(std::is_trivially_destructible_v<BlockScan>);
  thread_local BlockScan result;
  HWY_DYNAMIC_DISPATCH(scan)(pieces.data(), symbols, streak_to_beat, flood_to_beat, result);
  return result;
}

std::uint64_t count_repeats(std::span<const Symbol> pieces) {
  return HWY_DYNAMIC_DISPATCH(equal_neighbours)(pieces.data(), pieces.size());
}

}  // namespace drought
#endif
