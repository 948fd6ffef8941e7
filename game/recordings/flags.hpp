#pragma once

#include "game/recordings/reader.hpp"
#include "randomizers/cli/command.hpp"

// The game and the lab share these flags, which say how a recording is read.
namespace drought::recordings {

inline std::vector<cli::Option> reading_flags() {
  return {{"--game", "N", "Of a recording with several games, take only this one, from 1"},
          {"--placed", "", "The recording has the pieces as they were placed, through hold"},
          {"--from-start", "", "The recording begins at each game's very first piece"},
          {"--order", "LETTERS", "The pieces that a recording's digits 0, 1, 2... stand for"},
          {"--column", "NAME", "The CSV column with the pieces, by heading or number"},
          {"--game-column", "NAME", "The CSV column that names the games"},
          {"--layout", "HOW",
           "How the file separates games: one (a single game), rows, columns or blocks"}};
}

inline Options reading_options(const cli::Arguments& arguments) {
  return {.order = arguments.text("--order"),
          .column = arguments.text("--column"),
          .trusted = arguments.has("--trust"),
          .game_column = arguments.text("--game-column"),
          .games = arguments.has("--layout") ? layout_named(arguments.text("--layout"))
                                             : Games::as_it_shows,
          .game = arguments.count("--game", 0, 1, 1'000'000'000),
          .placed = arguments.has("--placed"),
          .from_start = arguments.has("--from-start")};
}

}  // namespace drought::recordings
