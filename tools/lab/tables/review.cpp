#include <fmt/format.h>

#include "game/review/wording.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/lab/tables/tables.hpp"

namespace drought::lab {
namespace {

std::string share_text(const std::optional<double>& share) {
  return share ? percent(*share, 0) : "none";
}

/// Draws one row of a well, with a piece in it by its letter.
std::string well_row(const Well& well, const Placed& placed, int y, Ink ink, const Pen& pen) {
  std::string row = "|";
  for (int x = 0; x < Well::width; ++x) {
    if (std::ranges::count(placed.cells, drought::Cell{x, y}) != 0) {
      row += pen(ink, tetrominoes.name(index_of(placed.piece)));
    } else {
      row += pen(Ink::faint, well.blocked({x, y}) ? "#" : ".");
    }
  }
  return row + "|";
}

int rows_of(const review::Mistake& mistake) {
  int rows = 4;
  while (rows < Well::height && mistake.well.row(rows) != 0) ++rows;
  for (const Placed& placed : {mistake.made, mistake.better}) {
    for (const drought::Cell cell : placed.cells) rows = std::max(rows, cell.y + 1);
  }
  return rows;
}

std::string mistakes_text(std::span<const review::Mistake> mistakes, const Pen& pen) {
  std::string titles;
  std::string costs;
  std::string labels;
  int rows = 0;
  for (const review::Mistake& mistake : mistakes) {
    titles += fmt::format("{:<30}", fmt::format("Piece {}, with {} next", grouped(mistake.piece),
                                                tetrominoes.name(index_of(mistake.next))));
    costs +=
        fmt::format("{:<30}", fmt::format("Cost {}", review::rough_points(mistake.lost_points)));
    labels += fmt::format(" {:<13}{:<16}", "Played", "Better");
    rows = std::max(rows, rows_of(mistake));
  }
  const auto line = [](const std::string& text) {
    return text.substr(0, text.find_last_not_of(' ') + 1) + "\n";
  };
  std::string text = pen(Ink::bold, line(titles)) + line(costs);
  for (int y = rows - 1; y >= 0; --y) {
    std::string row;
    for (const review::Mistake& mistake : mistakes) {
      row += well_row(mistake.well, mistake.made, y, Ink::red, pen) + " " +
             well_row(mistake.well, mistake.better, y, Ink::green, pen) + "     ";
    }
    text += line(row);
  }
  return text + line(labels);
}

std::string one_game_text(const api::ReviewResult::Game& game, const Pen& pen) {
  const review::Review& review = game.review;
  const review::GameFigures& figures = review.figures;
  std::string text = fmt::format(
      "{}: {} {} from level {}\n{} and {}. Tetris rate: {}. Lines burned: {}.\n\n{}",
      shortened(game.title(), 60), figures.rules->name, figures.mode->name, figures.start_level,
      counted(figures.result.score, "point"), counted(figures.result.lines, "line"),
      share_text(figures.tetris_rate()), grouped(figures.burned_lines()),
      pen(Ink::bold, plots::paragraph(verdict_text(review))));
  if (!review.mistakes.empty()) {
    const std::size_t shown = std::min<std::size_t>(3, review.mistakes.size());
    text += "\n" + mistakes_text(std::span(review.mistakes).first(shown), pen);
  }
  const std::vector<std::string> notes = notes_of(review);
  return notes.empty() ? text : text + "\n" + plots::paragraph(joined(notes, " "));
}

/// Returns the share of games with luck as great, as in "1 in 6".
std::string rarity_text(const review::Review& review) {
  if (!review.luck_percentile || review.impossible > 0) return "-";
  const double chance = std::min(*review.luck_percentile, 1 - *review.luck_percentile);
  if (chance > review::ordinary_chance) return "ordinary";
  if (chance < review::rarest_chance_told) return "< 1 in 100";
  return fmt::format("1 in {}", review::rough_points(1 / chance));
}

std::string many_games_text(const api::ReviewResult& result, const Pen& pen) {
  const auto points = [](const std::optional<std::int64_t>& value, const char* plus = "") {
    return value ? (*value < 0 ? "-" : plus) + grouped(std::abs(*value)) : "-";
  };
  const auto folder_of = [](const api::ReviewResult::Game& game) {
    return std::filesystem::path(game.file).parent_path();
  };
  const bool in_one_folder = std::ranges::count(result.games, folder_of(result.games[0]),
                                                folder_of) == std::ssize(result.games);
  Table table;
  table.heading({"Game", "Score", "Luck", "How rare", "Without luck", "Placements cost",
                 "Tetris rate", "Burned", "Taps"});
  std::vector<std::string> notes;
  for (const api::ReviewResult::Game& game : result.games) {
    const review::Review& review = game.review;
    table.row({shortened(game.title(in_one_folder), 90),
               grouped(review.figures.result.score),
               points(review.luck_points, "+"),
               {rarity_text(review), Ink::faint},
               points(review.adjusted_score()),
               points(review.lost_points),
               share_text(review.figures.tetris_rate()),
               grouped(review.figures.burned_lines()),
               {review.lost_points ? fmt::format("{:g}", review.limits.taps_per_second) : "-",
                Ink::faint}});
    const auto note = [&](const std::string& sentence) {
      if (std::ranges::count(notes, sentence) == 0) notes.push_back(sentence);
    };
    if (!review.luck_points)
      note("A dash marks what could not be judged. Review that game alone to see why.");
    if (review.misread > 0) note("Some moves were misread, and were skipped.");
    if (review.impossible > 0) note("Some pieces could not have come from this randomizer.");
  }
  return table.text(pen) + (notes.empty() ? "" : "\n" + plots::paragraph(joined(notes, " ")));
}

}  // namespace

std::string table_of(const api::ReviewResult& result, const Pen& pen) {
  return result.games.size() == 1 ? one_game_text(result.games[0], pen)
                                  : many_games_text(result, pen);
}

}  // namespace drought::lab
