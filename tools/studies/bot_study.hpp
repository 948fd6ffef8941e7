#pragma once

#include "game/bot/dig.hpp"
#include "game/bot/options.hpp"
#include "game/match/replay.hpp"
#include "randomizers/core/randomizer.hpp"
#include "tools/jobs/host.hpp"
#include "tools/studies/bot_results.hpp"
#include "tools/studies/bot_weights.hpp"

namespace drought::studies {

/// The terms of games that are played frame by frame, under classic rules.
struct ClassicTerms {
  int level = 18;
  bot::Options bot{.pace = 0};
  /// If this is set, it is given each finished game's replay, on any of the host's threads.
  std::function<void(std::uint64_t number, const Replay& replay)> record;
};

/// The terms of digs, which are played on a board of 10x20.
struct DigTerms {
  int rows = 0;
  Randomizer holes;
  bot::dig::Weights weights = bot::dig::for_digging;
};

struct BotStudy {
  static constexpr std::uint64_t max_games = 10'000'000;

  int width = 10;
  int height = 10;
  BotWeights weights = bot::bcts;
  std::uint64_t games = 0;
  /// A game is stopped at this many lines.
  std::uint64_t max_lines = 0;
  Seed seed = 0;
  int previews = 0;
  bool hold = false;
  /// If this is empty, pieces are simply dropped on a board, and lines score as at level 0.
  std::optional<ClassicTerms> classic;
  std::optional<DigTerms> dig;
};

/// Plays one of the study's games, by its number. Returns nothing if it is cancelled.
std::optional<BotGame> play_game(const BotStudy& study, const Randomizer& randomizer,
                                 std::uint64_t number);

/// Plays a game of a study that is not classic, from these seeds.
std::optional<BotGame> play_game_from(const BotStudy& study, const Randomizer& randomizer,
                                      Seed pieces_seed, Seed holes_seed);

/// Plays all of the study's games. If the host stops it, the games in progress are dropped.
BotTotals run_study(const BotStudy& study, const Randomizer& randomizer, const jobs::Host& host);

}  // namespace drought::studies
