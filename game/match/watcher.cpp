#include "game/match/watcher.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <tuple>

#include "game/match/digest.hpp"

namespace drought {
namespace {

using Fate = Judgement::Fate;

std::uint64_t hash_of(const WellShape& well) {
  Digest digest;
  for (int y = 0; y < well.height; ++y) digest.add(well.rows[y]);
  return digest.value();
}

/// A WellAfter is what a lock leaves, with the lines that were cleared on the way to it.
struct WellAfter {
  WellShape well;
  int lines = 0;
};

/// Calls `take` with what each lock leaves, unless the stack then stands above the top.
template <class Take>
void for_each_lock(const WellShape& well, const Rotation& rotation, Take take) {
  std::vector<Cells> places;
  list_places(well, rotation, places);
  for (const Cells& cells : places) {
    WellAfter after{well};
    after.lines = after.well.lock(cells);
    if (after.well.height <= Well::visible) take(after);
  }
}

/// Returns Bastet's value of a fate, before the draw that breaks ties.
std::int64_t value_of(const Fate& fate) {
  return fate.fits ? 100'000'000LL * fate.lines + 1000LL * (Well::visible - fate.height) : -1000;
}

/// Returns a mask of the rows that one piece might complete.
std::uint64_t nearly_full_rows(const WellShape& well) {
  constexpr int fewest_filled = Well::width - std::tuple_size_v<Cells>;
  std::uint64_t rows = 0;
  for (int y = 0; y < well.height; ++y)
    rows |= std::popcount(well.rows[y]) >= fewest_filled ? std::uint64_t{1} << y : 0;
  return rows;
}

/// Returns the best that a piece can do in any of these wells.
Fate best_fate(Piece piece, const Rotation& rotation, std::span<const WellAfter> starts) {
  Fate best{piece};
  const auto consider = [&](int lines, int height) {
    const Fate fate{piece, true, lines, height};
    if (height <= Well::visible && value_of(fate) > value_of(best)) best = fate;
  };
  std::vector<Cells> places;
  for (const auto& [well, lines] : starts) {
    const std::uint64_t nearly_full = nearly_full_rows(well);
    if (nearly_full == 0 && value_of({piece, true, lines, well.height}) <= value_of(best)) continue;
    list_places(well, rotation, places);
    for (const Cells& cells : places) {
      std::uint64_t rows = 0;
      for (const Cell cell : cells) rows |= std::uint64_t{1} << cell.y;
      // Most locks can clear nothing, so their wells need not be made.
      if ((rows & nearly_full) == 0) {
        consider(lines, std::max(well.height, static_cast<int>(std::bit_width(rows))));
        continue;
      }
      WellShape after = well;
      const int cleared = after.lock(cells);
      consider(lines + cleared, after.height);
    }
  }
  return best;
}

/// Returns the rank of the piece that Bastet's lottery picks, from 0 for the worst.
int lottery_rank(std::uint64_t percent) {
  constexpr std::array<std::uint64_t, 3> ends{81, 93, 99};
  return static_cast<int>(std::ranges::upper_bound(ends, percent) - ends.begin());
}

}  // namespace

void Watcher::Visits::add(const WellShape& well) {
  log_.push_back(hash_of(well));
  while (counted_ < log_.size()) ++counts_[log_[counted_++]];
}

int Watcher::Visits::count(const WellShape& well) const {
  const auto found = counts_.find(hash_of(well));
  return found == counts_.end() ? 0 : found->second;
}

Watcher::Watcher(Watching rule, const RuleSet& rules, Seed seed, bool opens)
    : rule_(rule), rules_(&rules), bits_(seed), opens_(opens) {
  assert(rule != Watching::no);
}

Piece Watcher::deal(const WellShape& well, std::optional<Piece> falling) {
  judgement_ = rule_ == Watching::hatetris ? hatetris(well) : bastet(well, falling);
  opens_ = false;
  return judgement_->dealt;
}

Judgement Watcher::hatetris(const WellShape& well) {
  using enum Piece;
  visits_.add(well);
  Judgement judgement{.fates = {{{S}, {Z}, {O}, {I}, {L}, {J}, {T}}}};
  for (Fate& fate : judgement.fates) {
    fate.height = Well::height;
    for_each_lock(well, rules_->rotation(fate.piece), [&](const WellAfter& after) {
      fate.fits = true;
      fate.height = std::min(fate.height, after.well.height);
      fate.lines = std::max(fate.lines, after.lines);
      fate.loops = std::max(fate.loops, visits_.count(after.well));
    });
  }
  const Piece highest = std::ranges::max_element(judgement.fates, {}, &Fate::height)->piece;
  std::ranges::stable_sort(judgement.fates, {},
                           [](const Fate& fate) { return std::tuple(fate.loops, -fate.height); });
  judgement.dealt = judgement.fates.front().piece;
  if (judgement.dealt != highest) judgement.reason = Judgement::Reason::avoids_a_loop;
  return judgement;
}

Judgement Watcher::bastet(const WellShape& well, std::optional<Piece> falling) {
  std::vector<WellAfter> starts;
  if (!falling) starts.push_back({well});
  if (falling) {
    for_each_lock(well, rules_->rotation(*falling), [&](const WellAfter& after) {
      if (std::ranges::find(starts, after.well, &WellAfter::well) == starts.end())
        starts.push_back(after);
    });
  }

  Judgement judgement{.after = falling};
  std::array<std::int64_t, piece_kinds> ratings{};
  for (int kind = 0; kind < piece_kinds; ++kind) {
    const auto piece = static_cast<Piece>(kind);
    judgement.fates[kind] = best_fate(piece, rules_->rotation(piece), starts);
    ratings[kind] = value_of(judgement.fates[kind]) + static_cast<std::int64_t>(bits_.below(100));
  }
  std::ranges::stable_sort(judgement.fates, {},
                           [&](const Fate& fate) { return ratings[index_of(fate.piece)]; });

  // This is drawn whether or not it is needed, so that an undo changes no later draw.
  const std::uint64_t percent = bits_.below(100);
  judgement.dealt = judgement.fates.front().piece;
  if (opens_) {
    judgement.dealt = std::array{Piece::I, Piece::J, Piece::L, Piece::T}[percent % 4];
    judgement.reason = Judgement::Reason::opening;
  } else if (!falling || judgement.dealt == falling) {
    judgement.dealt = judgement.fates[lottery_rank(percent)].piece;
    judgement.reason = Judgement::Reason::lottery;
  }
  return judgement;
}

}  // namespace drought
