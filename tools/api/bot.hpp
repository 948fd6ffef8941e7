#pragma once

#include "tools/api/request.hpp"
#include "tools/studies/bot_study.hpp"

namespace drought::api {

/// A setting that is left empty gets a default that suits the style, the previews and hold.
struct BotRequest {
  static constexpr std::pair<int, int> smallest_board{4, 4};
  static constexpr std::pair<int, int> largest_board{bot::max_width, bot::max_height};
  static constexpr std::uint64_t most_lines = 1'000'000'000'000;

  static constexpr std::uint64_t most_rows = 1'000'000;

  std::vector<Randomizer> randomizers;
  Seed seed = 0;
  /// The default is to survive or, under classic rules, to stack.
  std::optional<bot::Style> style;
  std::optional<std::uint64_t> previews;
  bool hold = false;
  /// The width and the height.
  std::optional<std::pair<int, int>> board;
  std::optional<std::uint64_t> games;
  /// A game is ended at this many lines.
  std::optional<std::uint64_t> max_lines;
  /// This names built-in weights or, if there are `own_weights`, is what the result calls those.
  std::optional<std::string> weights_name;
  /// The user's own weights, as the text of a TOML file.
  std::optional<std::string> own_weights;
  /// If this is given, the board, previews, hold and weights may not be. Its style is ignored.
  std::optional<studies::ClassicTerms> classic;
  /// If this is given, each game is a dig of so many rows, and the style and weights may not be.
  std::optional<std::uint64_t> dig;
  /// Every randomizer digs under each of these. If there are none, it gets the built-in ones.
  std::vector<Randomizer> holes;
};

struct BotResult {
  /// The games that were played with one randomizer.
  struct Row {
    std::string name;
    studies::BotTotals totals;
    /// In a dig, this names the randomizer of the holes.
    std::string holes;
  };

  /// The settings that were used, with the defaults filled in. In a dig, it has the last holes.
  studies::BotStudy study;
  std::string weights_name;
  std::string seed_text;
  /// After a stop, the last row may have no games, and later randomizers have no row.
  std::vector<Row> rows;
  std::vector<Note> notes;

  /// Returns true if the games are compared by their scores, and not by their lines.
  bool stacks() const {
    return study.classic || studies::style_of(study.weights) == bot::Style::stack;
  }
  /// Returns the rows that have any games, and so have figures.
  std::span<const Row> played() const {
    return std::span(rows).first(rows.size() - (rows.back().totals.games == 0 ? 1 : 0));
  }
};

/// Throws NeedsSetting unless a person could have these limits.
void require_limits(std::optional<double> taps_per_second, std::optional<int> reaction_ms);

BotResult run(const BotRequest& request, const Host& host = {});
ResultsDocument json_of(const BotResult& result);

}  // namespace drought::api
