#include "game/recordings/formats/ngf_scoreboard.hpp"

#include <ranges>

#include "game/rules/classic.hpp"

namespace drought::recordings::ngf {
namespace {

constexpr int most_lines_a_piece = 4;
/// A soft drop scores a point for each row.
constexpr int most_drop_points = Well::visible;
/// The cartridge's score stops here.
constexpr int score_cap = 999'999;
/// With the cap lifted, the score's first digit runs to F, and then the score starts again from 0.
constexpr int score_modulus = 1'600'000;
/// No misread lasts for so many consistent moves.
constexpr std::size_t convincing_chain = 30;

/// Returns the least number from `least` up that has the same remainder as `reading`.
std::int64_t unwrapped(std::int64_t reading, std::int64_t least, int modulus) {
  return least + ((reading - least) % modulus + modulus) % modulus;
}

int level_from(int start, std::int64_t lines) {
  return start + static_cast<int>(level_rises(lines, first_level_rise(start)));
}

/// Returns the score that a reading stands for, if there is one in the range.
std::optional<std::int64_t> score_within(std::optional<int> reading, std::int64_t least,
                                         std::int64_t most) {
  if (!reading || reading == score_cap) return std::nullopt;
  const std::int64_t score = unwrapped(*reading, least, score_modulus);
  return score <= most ? std::optional(score) : std::nullopt;
}

/// Returns the lines at the start of a chain of moves, by the first of them that has its lines
/// read.
std::optional<int> lines_read_before(std::span<const ReadMove> chain) {
  int cleared = 0;
  for (const ReadMove& move : chain) {
    if (move.readings.lines) return *move.readings.lines - cleared;
    cleared += move.cleared.value_or(0);
  }
  return std::nullopt;
}

}  // namespace

SeenGame Scoreboard::settle(std::vector<ReadMove> moves, const Readings& at_end) {
  std::int64_t least_lines = standing_.lines;
  for (std::span<ReadMove> left = moves; !left.empty();) {
    const auto last = std::ranges::find(left, std::optional<int>(), &ReadMove::cleared);
    const std::span<ReadMove> chain(left.begin(), last + 1);
    if (last->seen.well) check_chain(chain, least_lines);
    if (last->seen.well) least_lines = last->seen.lines;
    left = left.subspan(chain.size());
  }
  count_lines(moves);
  find_start_level(moves);
  count_score(moves);

  SeenGame game;
  game.moves.reserve(moves.size());
  for (ReadMove& move : moves) {
    move.seen.level = level_at(move.seen.lines);
    game.moves.push_back(move.seen);
  }
  add_last_move(game, at_end);
  return game;
}

/// A chain is a series of wells that each follow from the one before. A cell that is misread for
/// several pieces leaves their moves consistent, but the count of blocks shows it: each piece
/// brings four, and each line takes ten. This gives a sound chain its lines, and empties any other.
void Scoreboard::check_chain(std::span<ReadMove> chain, std::int64_t least_lines) {
  const auto blocks_gone = [](const ReadMove& move) {
    return std::int64_t{4} * move.number - move.seen.well->filled_cells();
  };
  const std::int64_t gone = blocks_gone(chain.front()) + spare_blocks_;
  std::int64_t lines = gone / Well::width;
  const std::optional<int> read = lines_read_before(chain);
  bool sound = gone % Well::width == 0 && lines >= least_lines &&
               (!read || (*read - lines) % Readings::lines_modulus == 0);
  if (!sound && read && chain.size() >= convincing_chain) {
    sound = true;
    lines = unwrapped(*read, std::max<std::int64_t>(least_lines, *read), Readings::lines_modulus);
  }
  for (ReadMove& move : chain) {
    move.seen.lines = lines;
    lines += move.cleared.value_or(0);
    if (!sound) move.seen = {};
  }
  if (sound) spare_blocks_ = lines * Well::width - blocks_gone(chain.back());
}

/// Gives lines to the moves that have no well, within what the wells on either side allow.
void Scoreboard::count_lines(std::span<ReadMove> moves) const {
  const auto has_well = [](const ReadMove& move) { return move.seen.well.has_value(); };
  std::int64_t lines = standing_.lines;
  int known_at = standing_.number;
  auto next_well = std::ranges::find_if(moves, has_well);
  for (ReadMove& move : moves) {
    if (has_well(move)) {
      lines = move.seen.lines;
      known_at = move.number;
      next_well = std::find_if(next_well + 1, moves.end(), has_well);
      continue;
    }
    std::int64_t most = lines + most_lines_a_piece * (move.number - known_at);
    if (next_well != moves.end()) most = std::min(most, next_well->seen.lines);
    if (move.readings.lines) {
      const std::int64_t read = unwrapped(*move.readings.lines, lines, Readings::lines_modulus);
      if (read <= most) {
        lines = read;
        known_at = move.number;
      }
    }
    move.seen.lines = lines;
  }
}

void Scoreboard::find_start_level(std::span<const ReadMove> moves) {
  for (const ReadMove& move : moves) {
    for (int start = 0; start < std::ssize(start_level_votes_); ++start)
      start_level_votes_[start] +=
          move.readings.level == level_from(start, move.seen.lines) ? 1 : 0;
  }
  start_level_ = std::ranges::max_element(start_level_votes_) - start_level_votes_.begin();
}

int Scoreboard::level_at(std::int64_t lines) const { return level_from(start_level_, lines); }

/// Returns what so many lines score if they are cleared with as few pieces as can be.
std::int64_t Scoreboard::points_between(std::int64_t lines, std::int64_t later_lines) const {
  const std::int64_t cleared = later_lines - lines;
  return (cleared / 4 * classic_points[4] + classic_points[cleared % 4]) *
         (level_at(later_lines) + 1);
}

/// Returns the standing at a later piece. Lines that came from several pieces were at worst
/// singles.
Scoreboard::Standing Scoreboard::advanced(const Standing& from, int number,
                                          std::int64_t lines) const {
  const int pieces = number - from.number;
  const std::int64_t most = points_between(from.lines, lines);
  const std::int64_t singles =
      (lines - from.lines) * classic_points[1] * (level_at(from.lines) + 1);
  return {number, lines, from.least_score + (pieces == 1 ? most : singles),
          from.most_score + most + most_drop_points * pieces};
}

/// Returns false if the next move's score was read, and cannot follow from this score.
bool Scoreboard::bears_out(const ReadMove& next, const ReadMove& move, std::int64_t score) const {
  if (!next.readings.score || next.readings.score == score_cap) return true;
  const Standing then =
      advanced({move.number, move.seen.lines, score, score}, next.number, next.seen.lines);
  return score_within(next.readings.score, then.least_score, then.most_score).has_value();
}

/// The score follows from the lines, apart from soft drops and the moves that were lost. A reading
/// settles those if it is in range, and the next reading bears it out.
void Scoreboard::count_score(std::span<ReadMove> moves) {
  std::int64_t score = standing_.least_score;
  std::int64_t lines = moves.front().seen.lines;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    ReadMove& move = moves[i];
    Standing now = advanced(standing_, move.number, move.seen.lines);
    const auto read = score_within(move.readings.score, now.least_score, now.most_score);
    if (read && (i + 1 == moves.size() || bears_out(moves[i + 1], move, *read)))
      now.least_score = now.most_score = *read;
    score += points_between(lines, now.lines);
    if (move.readings.score == score_cap) score = std::max<std::int64_t>(score, score_cap);
    score = std::clamp(score, now.least_score, now.most_score);
    lines = now.lines;
    move.seen.score = score;
    if (move.seen.well) standing_ = now;
  }
  // A later reading may show that an estimate was too high.
  for (ReadMove& move : std::views::reverse(moves))
    score = move.seen.score = std::min(move.seen.score, score);
}

/// The last piece may have scored before the frames end.
void Scoreboard::add_last_move(SeenGame& game, const Readings& at_end) const {
  game.lines = game.moves.back().lines;
  game.score = game.moves.back().score;
  if (!at_end.lines) return;
  const std::int64_t lines = unwrapped(*at_end.lines, game.lines, Readings::lines_modulus);
  if (lines - game.lines > most_lines_a_piece) return;
  const std::int64_t least = game.score + points_between(game.lines, lines);
  const auto score = score_within(at_end.score, least, least + most_drop_points);
  if (!score && at_end.score != score_cap) return;
  game.lines = lines;
  game.score = score.value_or(least);
}

}  // namespace drought::recordings::ngf
