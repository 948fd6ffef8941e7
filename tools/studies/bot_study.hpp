#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/bot/survive.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought::studies {

struct BotStudy {
  static constexpr std::uint64_t max_games = 10'000'000;

  int width = 10;
  int height = 10;
  bot::Weights weights = bot::bcts;
  std::uint64_t games = 0;
  /// A game is stopped at this many lines.
  std::uint64_t max_lines = 0;
  Seed seed = 0;
};

struct BotResults {
  /// One for each game; sorted once the study is over.
  std::vector<std::uint64_t> lines;
  std::uint64_t capped = 0;
  std::uint64_t pieces = 0;

  BotResults& operator+=(const BotResults& other);
  bool operator==(const BotResults&) const = default;

  // These need at least one game.
  double mean() const;
  double median() const;
  std::optional<Interval> mean_ci95() const;
};

/// If interrupted, games in progress are dropped.
BotResults run_study(const BotStudy& study, const Randomizer& randomizer, int threads);

/// "bcts", "dellacherie", or a TOML file with a weight for each feature that counts.
bot::Weights find_weights(const std::string& name_or_file);
bot::Weights parse_weights(std::string_view text, std::string_view file);

}  // namespace drought::studies
